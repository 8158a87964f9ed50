programs += {
  'games-bang': {
    'sources': files('ask.c', 'help.c', 'main.c', 'match.c', 'play.c', 'table.c', 'typed.c', 'draft.c'),
  },
}
