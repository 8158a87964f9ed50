suites += {
  'console-terminal': files(
    'battleship.c',
    'clearing.c',
    'hand_over.c',
    'leaving.c',
    'narrow.c',
    'pace.c',
    'terminal.c',
    'utf8.c',
  ),
}
