project('consumer', 'c')

executable('consumer', 'consumer.c', 'nim.c', dependencies: dependency('libgames', version: '>=1.2'))
