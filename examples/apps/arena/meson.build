pages_deps = [
  dependency('jansson', version: '>=2.11', required: get_option('tests').enabled()),
  dependency('zlib', required: get_option('tests').enabled()),
]
if pages_deps[0].found() and pages_deps[1].found()
  pages_sources = [
    json_sources,
    files(
      'pages/folder.c',
      'pages/game.c',
      'pages/pages.c',
      'pages/positions.c',
      'pages/standings.c',
    ),
    custom_target(
      output: 'index_html.c',
      depfile: 'index_html.d',
      command: [find_program('pages/bundle.py'), '@OUTPUT@', '@DEPFILE@'],
    ),
  ]
else
  pages_sources = files('pages/absent.c')
endif

programs += {
  'games-arena': {
    'sources': pages_sources + files(
      'files/comparable.c',
      'files/csv.c',
      'files/csv_reader.c',
      'files/entrants.c',
      'files/game_notes.c',
      'files/outputs.c',
      'files/record_files.c',
      'files/resume.c',
      'files/summary.c',
      'main.c',
      'plan/conditions.c',
      'plan/deal.c',
      'plan/opening.c',
      'plan/plan.c',
      'plan/result.c',
      'plan/seating.c',
      'report/cross_table.c',
      'report/forfeits.c',
      'report/intervals.c',
      'report/league.c',
      'report/ratings.c',
      'report/report.c',
      'report/tally.c',
      'report/variety.c',
      'run/bot_pool.c',
      'run/check.c',
      'run/jobs.c',
      'run/match.c',
      'run/runnable.c',
      'run/signals.c',
      'run/streaks.c',
      'run/workers.c',
    ),
    'dependencies': [cc.find_library('m', required: false)] + pages_deps,
  },
}
