suites += {'mnk': files('advice.c', 'board.c', 'bots.c', 'naive.c', 'perfect.c', 'positions.c', 'rules.c', 'text.c')}
suites += {'mnk-solver': files('solver.c')}
inside_suites += 'mnk-solver'

mnk_training = files('training/course.c', 'training/learner.c', 'training/samples.c')
suites += {
  'mnk-learnt': files('learnt/boards.c', 'learnt/grid.c', 'learnt/search.c', 'learnt/training.c') + mnk_training,
}
inside_suites += 'mnk-learnt'
