lib_sources += files(
  'bots/strategy.c',
  'handle.c',
  'learner.c',
  'lines.c',
  'ops.c',
  'parse.c',
  'playout.c',
  'rules.c',
  'text.c',
  'view.c',
  'words/narrator.c',
)
lib_sources += files('words/en.c', 'words/fr.c')
