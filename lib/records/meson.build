lib_sources += files(
  'record.c',
  'record_players.c',
  'record_text.c',
)
