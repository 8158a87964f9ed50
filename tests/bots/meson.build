suites += {
  'bot': example_game_sources + files('maze.c', 'proofs.c', 'search.c', 'spec.c'),
}
inside_suites += 'bot'
