lib_sources += files(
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
