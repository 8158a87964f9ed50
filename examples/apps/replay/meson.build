programs += {
  'games-replay': {
    'sources': files('main.c', 'mistakes.c', 'players.c', 'reviewer.c', 'story.c', 'views.c'),
  },
}
