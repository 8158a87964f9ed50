lib_sources += files('text.c')
