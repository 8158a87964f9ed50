lib_sources += files('batch.c', 'learner.c', 'observe.c')
