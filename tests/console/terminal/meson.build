suites += {
  'console-terminal': files(
    'battleship.c',
    'clearing.c',
    'curtain.c',
    'encoding.c',
    'leaving.c',
    'narrow.c',
    'pace.c',
    'terminal.c',
  ),
}
