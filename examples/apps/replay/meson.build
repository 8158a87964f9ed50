programs += {
  'games-replay': {'sources': files('main.c', 'mistakes.c', 'reviewer.c', 'story.c', 'views.c')},
}
