suites += {
  'conformance': example_game_sources + files(
    'from_json.c',
    'laws.c',
    'learning.c',
    'moves.c',
    'secrets.c',
    'stories.c',
    'variety.c',
    'views.c',
    'walk.c',
  ),
}
inside_suites += 'conformance'
