lib_sources += files('catalog.c', 'record.c', 'record_text.c', 'state.c', 'view.c', 'words.c')
