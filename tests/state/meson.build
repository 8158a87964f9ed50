suites += {'state': files('from_json.c', 'golden.c', 'record.c', 'spec.c')}
subdir('conformance')
