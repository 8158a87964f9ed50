programs += {
  'games-bang': {
    'sources': files(
      'ask.c',
      'choices.c',
      'help.c',
      'main.c',
      'match.c',
      'narration.c',
      'play.c',
      'question.c',
      'setup.c',
      'table.c',
      'typed.c',
      'words.c',
    ),
  },
}
