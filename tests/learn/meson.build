suites += {'learn': files('batch.c', 'bits.c', 'golden.c', 'parts.c')}
inside_suites += 'learn'
