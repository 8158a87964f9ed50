suites += {'mnk': files('advice.c', 'board.c', 'bots.c', 'naive.c', 'positions.c', 'rules.c', 'text.c')}
