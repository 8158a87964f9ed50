lib_sources += files(
  'bots/strategy.c',
  'handle.c',
  'json.c',
  'learner.c',
  'lines.c',
  'ops.c',
  'parse.c',
  'playout.c',
  'rules.c',
  'text.c',
  'words/narrator.c',
)
lib_sources += files('words/en.c', 'words/fr.c')
