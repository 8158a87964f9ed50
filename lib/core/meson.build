lib_sources += files(
  'choices.c',
  'error.c',
  'events.c',
  'json.c',
  'lines.c',
  'name.c',
  'span.c',
  'spec.c',
  'status.c',
  'utf8.c',
  'version.c',
  'writer.c',
)
