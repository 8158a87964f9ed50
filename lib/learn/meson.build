lib_sources += files('batch.c', 'bits.c', 'learner.c', 'observe.c', 'plain.c')
