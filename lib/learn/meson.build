lib_sources += files('batch.c', 'bits.c', 'history.c', 'learner.c', 'observe.c', 'plain.c', 'rows.c', 'step.c')
