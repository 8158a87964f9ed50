programs += {
  'games-arena': {
    'sources': files(
      'check.c',
      'csv.c',
      'csv_reader.c',
      'deal.c',
      'forfeits.c',
      'league.c',
      'main.c',
      'match.c',
      'plan.c',
      'ratings.c',
      'report.c',
      'result.c',
      'signals.c',
      'summary.c',
      'tally.c',
      'workers.c',
    ),
    'dependencies': [cc.find_library('m', required: false)],
  },
}
