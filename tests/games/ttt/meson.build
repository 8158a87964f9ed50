suites += {'ttt': files('advice.c', 'arrangements.c', 'board.c', 'bots.c', 'exercism.c', 'parse.c', 'playout.c')}
