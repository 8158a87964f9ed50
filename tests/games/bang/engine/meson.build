suites += {
  'bang-engine': files(
    'from_json.c',
    'games.c',
    'hands.c',
    'laws.c',
    'legal.c',
    'memory.c',
    'random_games.c',
    'resample.c',
    'reshuffle.c',
    'setup_lines.c',
    'values.c',
    'views.c',
  ),
}
inside_suites += 'bang-engine'
