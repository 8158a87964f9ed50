lib_sources += files(
  'chart.c',
  'hard.c',
  'hunt.c',
  'normal.c',
  'place.c',
  'strategy.c',
  'view.c',
  'wounds.c',
)
