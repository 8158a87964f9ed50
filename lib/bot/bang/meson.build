lib_sources += files(
  'belief.c',
  'fights.c',
  'network.c',
  'options.c',
  'outlook.c',
  'plays.c',
  'replies.c',
  'search.c',
  'stance.c',
  'strategy.c',
  'weights.c',
  'worlds.c',
)
