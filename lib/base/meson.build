lib_sources += files('version.c')
