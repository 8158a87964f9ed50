lib_sources += files('items.c', 'json.c')
