if 'games-table' not in get_variable('programs', {})
  subdir_done()
endif

held_calls = ['-Dgames_bot_choose=held_bot_choose']
held_calls += '-Dreview_move=held_review_move'
held_calls += '-Dgames_bot_evaluate=held_bot_evaluate'
foreach call : ['getsockname', 'getifaddrs', 'freeifaddrs']
  held_calls += '-D@0@=held_@0@'.format(call)
endforeach
held_table = executable(
  'held-table',
  programs['games-table']['sources'] + files('held_bot.c', 'held_judge.c', 'held_system.c'),
  c_args: held_calls,
  dependencies: [shared_dep, meson.get_compiler('c').find_library('dl', required: false)] + table_deps,
)

table_games = []
foreach name, made : {
  'high_card': ['high_card', 1],
  'pile': ['pile', 1],
  'rows': ['rows', 1],
  'rows_2': ['rows', 2],
}
  table_games += shared_module(
    name,
    'games' / made[0] + '.c',
    c_args: '-DVERSION=@0@'.format(made[1]),
    name_prefix: '',
    name_suffix: 'so',
    include_directories: public_include,
  )
endforeach
alias_target('table-games', example_games + table_games)

table_run = {
  'env': {'PROGRAM_DIR': meson.project_build_root() / 'examples', 'PYTHONDONTWRITEBYTECODE': '1'},
  'depends': program_targets + table_games + [held_table],
  'timeout': 600,
}
run_table_suite = find_program('run_suite.py')
foreach name : [
  'routes',
  'people',
  'invitation',
  'seats',
  'networks',
  'teaching',
  'review',
  'hints',
  'perfect',
  'dodge_city',
  'fleets',
  'move_lists',
  'author',
  'secrecy',
  'storage',
  'limits',
  'thinking',
  'programs',
  'outside',
  'golden',
]
  test('table-' + name, run_table_suite, args: 'test_' + name, protocol: 'tap', kwargs: table_run)
endforeach
benchmark('table-load', find_program('table_load.py'), verbose: true, kwargs: table_run)
