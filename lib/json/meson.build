lib_sources += files('fields.c', 'parse.c', 'write.c')
