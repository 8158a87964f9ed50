suites += {
  'console': files(
    'bad_input.c',
    'common.c',
    'dictionaries.c',
    'hint.c',
    'mnk.c',
    'options.c',
    'programs.c',
    'replay.c',
    'review.c',
    'short.c',
    'ttt.c',
  ),
}
foreach folder : ['terminal', 'hangman', 'battleship', 'bang']
  subdir(folder)
endforeach
