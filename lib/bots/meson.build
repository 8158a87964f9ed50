lib_sources += files(
  'advice.c',
  'bot.c',
  'judge.c',
  'levels.c',
  'search.c',
  'secrets.c',
  'sharpness.c',
  'tree.c',
)
