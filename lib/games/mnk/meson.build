# The game, which uses nothing that a game from outside lacks. The tests build it as one.
mnk_sources = files(
  'bots/analysis.c',
  'bots/chance.c',
  'bots/evaluation.c',
  'bots/proof.c',
  'bots/search.c',
  'bots/strategy.c',
  'bots/threats.c',
  'lines.c',
  'ops.c',
  'playout.c',
  'position.c',
  'rules.c',
  'setup.c',
  'stacking.c',
  'text.c',
  'view.c',
  'words/en.c',
  'words/fr.c',
  'words/narrator.c',
)
# Its typed handle, and its shortcuts for speed.
lib_sources += mnk_sources + files('constructors.c', 'handle.c', 'shortcuts.c')
