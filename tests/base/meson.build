suites += {'base': files('processor.c', 'rng.c', 'status.c')}
