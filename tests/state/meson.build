suites += {'state': files('golden.c', 'record.c', 'spec.c')}
subdir('conformance')
