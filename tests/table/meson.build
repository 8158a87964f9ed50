if 'games-table' not in get_variable('programs', {})
  subdir_done()
endif

held_table = executable(
  'held-table',
  programs['games-table']['sources'] + files('held_bot.c'),
  c_args: '-Dgames_bot_choose=held_bot_choose',
  dependencies: [console_dep] + table_deps,
)

table_run = {
  'env': {'PROGRAM_DIR': meson.project_build_root() / 'examples', 'PYTHONDONTWRITEBYTECODE': '1'},
  'depends': program_targets + [held_table],
  'timeout': 600,
}
run_table_suite = find_program('run_suite.py')
foreach name : ['routes', 'secrecy', 'storage', 'limits', 'thinking', 'golden']
  test('table-' + name, run_table_suite, args: 'test_' + name, protocol: 'tap', kwargs: table_run)
endforeach
benchmark('table-load', find_program('table_load.py'), verbose: true, kwargs: table_run)
