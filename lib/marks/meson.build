lib_sources += files('events.c', 'text.c', 'view.c', 'words.c')
