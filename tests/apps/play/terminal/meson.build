suites += {
  'console-terminal': files(
    'battleship.c',
    'clearing.c',
    'curtain.c',
    'leaving.c',
    'narrow.c',
    'pace.c',
    'terminal.c',
    'utf8.c',
  ),
}
