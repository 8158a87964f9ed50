suites += {'mnk': files('board.c', 'bots.c', 'naive.c', 'positions.c', 'rules.c', 'text.c')}
