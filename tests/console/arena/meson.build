suites += {'console-arena': files('arena.c')}
