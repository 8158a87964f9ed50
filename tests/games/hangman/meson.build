suites += {
  'hangman': files(
    'accents.c',
    'dict.c',
    'encodings.c',
    'file_forms.c',
    'helpers.c',
    'hunspell.c',
    'layouts.c',
    'rules.c',
    'state.c',
    'word_lists.c',
  ),
}
subdir('bots')
