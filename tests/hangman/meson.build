suites += {
  'hangman': files(
    'accents.c',
    'dict.c',
    'file_forms.c',
    'helpers.c',
    'rules.c',
    'state.c',
    'word_lists.c',
  ),
}
