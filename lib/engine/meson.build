lib_sources += files(
  'catalog.c',
  'events.c',
  'format.c',
  'moves.c',
  'new.c',
  'options.c',
  'spec.c',
  'start.c',
  'state.c',
  'validate.c',
)
