lib_sources += files(
  'choices.c',
  'error.c',
  'lines.c',
  'name.c',
  'say.c',
  'span.c',
  'status.c',
  'utf8.c',
  'writer.c',
)
