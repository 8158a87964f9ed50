lib_sources += files(
  'chart.c',
  'hard.c',
  'hunt.c',
  'normal.c',
  'strategy.c',
  'view.c',
  'wounds.c',
)
