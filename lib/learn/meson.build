lib_sources += files('batch.c', 'observe.c')
