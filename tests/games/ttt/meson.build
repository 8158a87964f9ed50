suites += {'ttt': files('arrangements.c', 'board.c', 'exercism.c', 'parse.c', 'playout.c')}
