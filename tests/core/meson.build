suites += {'core': files('rng.c', 'status.c')}
