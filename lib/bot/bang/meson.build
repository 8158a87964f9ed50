lib_sources += files(
  'belief.c',
  'fights.c',
  'options.c',
  'plays.c',
  'replies.c',
  'stance.c',
  'strategy.c',
  'weights.c',
)
