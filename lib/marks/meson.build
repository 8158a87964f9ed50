lib_sources += files('events.c', 'json.c', 'text.c', 'words.c')
