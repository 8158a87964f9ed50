suites += {'mnk': files('advice.c', 'board.c', 'bots.c', 'naive.c', 'perfect.c', 'positions.c', 'rules.c', 'text.c')}
suites += {'mnk-solver': files('solver.c')}
inside_suites += 'mnk-solver'
