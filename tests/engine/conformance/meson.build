suites += {
  'conformance': files(
    'bots.c',
    'from_json.c',
    'learning.c',
    'moves.c',
    'secrets.c',
    'stories.c',
    'variety.c',
    'views.c',
    'walk.c',
    'words.c',
  ),
}
