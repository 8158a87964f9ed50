lib_sources += files(
  'choices.c',
  'error.c',
  'error_text.c',
  'lines.c',
  'name.c',
  'say.c',
  'span.c',
  'status.c',
  'utf8.c',
  'writer.c',
)
