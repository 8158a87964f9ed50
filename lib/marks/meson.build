marks_sources = files('events.c', 'text.c', 'view.c', 'words.c')
lib_sources += marks_sources
