lib_sources += files(
  'board.c',
  'json.c',
  'learner.c',
  'lines.c',
  'narrator.c',
  'ops.c',
  'parse.c',
  'playout.c',
  'rules.c',
  'text.c',
)
