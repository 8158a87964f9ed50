lib_sources += files(
  'from_json.c',
  'snapshot.c',
  'view.c',
)
