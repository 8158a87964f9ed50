suites += {
  'conformance': files('bots.c', 'moves.c', 'secrets.c', 'variety.c', 'views.c', 'walk.c'),
}
