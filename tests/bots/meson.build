suites += {
  'bot': example_game_sources + files('advice.c', 'maze.c', 'proofs.c', 'search.c', 'spec.c'),
}
inside_suites += 'bot'
