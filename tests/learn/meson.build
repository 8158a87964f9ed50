suites += {'learn': files('batch.c', 'bits.c', 'golden.c', 'parts.c', 'rows.c', 'run.c')}
inside_suites += 'learn'
