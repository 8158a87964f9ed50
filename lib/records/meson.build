lib_sources += files(
  'record.c',
  'record_opening.c',
  'record_players.c',
  'record_text.c',
)
