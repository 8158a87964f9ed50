lib_sources += files('ops.c')
