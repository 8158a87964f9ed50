if 'games-table' not in get_variable('programs', {})
  subdir_done()
endif

table_run = {
  'env': {'PROGRAM_DIR': meson.project_build_root() / 'examples', 'PYTHONDONTWRITEBYTECODE': '1'},
  'depends': program_targets,
  'timeout': 600,
}
run_table_suite = find_program('run_suite.py')
foreach name : ['routes', 'secrecy', 'storage', 'limits']
  test('table-' + name, run_table_suite, args: 'test_' + name, protocol: 'tap', kwargs: table_run)
endforeach
benchmark('table-load', find_program('table_load.py'), verbose: true, kwargs: table_run)
