suites += {
  'console-terminal': files('curtain.c', 'encoding.c', 'leaving.c', 'narrow.c', 'terminal.c'),
}
