project('consumer', 'c')

executable('consumer', 'consumer.c', dependencies: dependency('libgames', version: '>=1.0'))
