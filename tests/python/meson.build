# The first Python that has pytest and NumPy: a version manager may hide the system's, which does.
test_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import numpy, pytest', check: false).returncode() == 0
    test_python = candidate
    break
  endif
endforeach

# Python cannot load a library that was built with a sanitizer.
if is_disabler(test_python) or get_option('b_sanitize') != 'none'
  message('Skipping the tests of the Python package')
  subdir_done()
endif

faulty_games = []
foreach name, flags : {'no_legal': [], 'no_export': ['-DNO_EXPORT'], 'later_table': ['-DEXTRA_BYTES=8']}
  faulty_games += shared_module(
    name,
    'faulty_game.c',
    c_args: flags,
    name_prefix: '',
    name_suffix: 'so',
    include_directories: public_include,
  )
endforeach

python_run = {
  'env': {
    'PYTHONPATH': meson.project_build_root() / 'lib/python',
    'PROGRAM_DIR': meson.project_build_root() / 'examples',
    'PYTHONDONTWRITEBYTECODE': '1',
  },
  'timeout': 600,
}
test(
  'python',
  test_python,
  args: ['-m', 'pytest', '-p', 'no:terminal', '-p', 'no:cacheprovider', meson.current_source_dir(), '--tap'],
  depends: python_package + faulty_games + get_variable('program_targets', []),
  protocol: 'tap',
  kwargs: python_run,
)
batch_in_c = executable(
  'batch',
  '../bench/batch.c',
  c_args: processor_time,
  dependencies: games_dep,
)
benchmark(
  'python-speed',
  test_python,
  args: [files('batch_speed.py'), batch_in_c],
  depends: python_package,
  verbose: true,
  kwargs: python_run,
)
benchmark(
  'python-loop',
  test_python,
  args: files('loop_speed.py'),
  depends: python_package,
  verbose: true,
  kwargs: python_run,
)
if run_command(test_python, '-c', 'import gymnasium', check: false).returncode() == 0
  benchmark(
    'python-vector',
    test_python,
    args: files('vector_speed.py'),
    depends: python_package,
    verbose: true,
    kwargs: python_run,
  )
endif
if is_variable('example_games')
  benchmark(
    'wide',
    test_python,
    args: [files('wide/main.py'), meson.project_build_root()],
    depends: python_package + wide_programs + program_targets,
    verbose: true,
    kwargs: python_run,
  )
  benchmark(
    'calibration',
    test_python,
    args: [files('calibration.py'), '--game', example_games[1], '--svg', 'calibration.svg'],
    depends: python_package,
    suite: 'calibration',
    verbose: true,
    kwargs: python_run + {'timeout': 7200},
  )
endif
