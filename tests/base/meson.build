suites += {'base': files('rng.c', 'status.c')}
