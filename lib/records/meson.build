lib_sources += files(
  'record.c',
  'record_text.c',
)
