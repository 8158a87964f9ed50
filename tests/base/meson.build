suites += {'core': files('rng.c', 'status.c')}
subdir('arguments')
