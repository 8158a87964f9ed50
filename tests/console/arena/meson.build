suites += {'console-arena': files('arena.c', 'csv.c', 'golden.c', 'league.c', 'programs.c')}
