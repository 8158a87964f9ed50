suites += {'console-arena': files('arena.c', 'golden.c')}
