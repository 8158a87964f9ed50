suites += {'bot': files('spec.c')}
