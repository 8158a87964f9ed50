suites += {'console-arena': files('arena.c', 'csv.c', 'golden.c', 'league.c', 'outputs.c', 'programs.c')}
