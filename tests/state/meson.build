suites += {'state': files('record.c', 'spec.c')}
subdir('conformance')
