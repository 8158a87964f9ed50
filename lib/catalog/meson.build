lib_sources += files('entries.c', 'json.c')
