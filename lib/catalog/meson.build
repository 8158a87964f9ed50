lib_sources += files('entries.c', 'error_text.c', 'json.c')
