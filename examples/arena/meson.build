programs += {
  'games-arena': {
    'sources': files('csv.c', 'main.c', 'match.c', 'plan.c', 'report.c', 'result.c', 'summary.c', 'tally.c', 'workers.c'),
    'dependencies': [dependency('threads'), cc.find_library('m', required: false)],
  },
}
