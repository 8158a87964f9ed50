lib_sources += files(
  'catalog.c',
  'format.c',
  'from_json.c',
  'record.c',
  'record_text.c',
  'state.c',
  'view.c',
  'words.c',
)
