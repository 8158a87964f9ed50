suites += {'ttt': files('arrangements.c', 'board.c', 'bots.c', 'exercism.c', 'parse.c', 'playout.c')}
