python_step = files('../../lib/python/libgames/step.c')
suites += {'learn': files('batch.c', 'bits.c', 'golden.c', 'parts.c', 'rows.c', 'run.c', 'wide.c') + python_step}
inside_suites += 'learn'
