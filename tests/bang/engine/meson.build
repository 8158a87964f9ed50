suites += {
  'bang-engine': files(
    'games.c',
    'test_legal.c',
    'test_memory.c',
    'test_random_games.c',
    'test_resample.c',
    'test_setup_lines.c',
    'test_values.c',
    'test_views.c',
  ),
}
