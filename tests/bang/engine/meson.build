suites += {
  'bang-engine': files(
    'games.c',
    'legal.c',
    'memory.c',
    'random_games.c',
    'resample.c',
    'setup_lines.c',
    'values.c',
    'views.c',
  ),
}
