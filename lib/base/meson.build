lib_sources += files('bits.c', 'version.c')
