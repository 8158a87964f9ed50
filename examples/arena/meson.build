programs += {
  'games-arena': {
    'sources': files(
      'csv.c',
      'csv_reader.c',
      'main.c',
      'match.c',
      'plan.c',
      'report.c',
      'result.c',
      'summary.c',
      'tally.c',
      'workers.c',
    ),
    'dependencies': [dependency('threads'), cc.find_library('m', required: false)],
  },
}
