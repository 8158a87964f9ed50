suites += {
  'console-terminal': files('battleship.c', 'curtain.c', 'encoding.c', 'leaving.c', 'narrow.c', 'pace.c', 'terminal.c'),
}
