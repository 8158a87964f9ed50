lib_sources += files(
  'overview.c',
  'plain_narrator.c',
  'teller.c',
  'voice.c',
  'words.c',
)
