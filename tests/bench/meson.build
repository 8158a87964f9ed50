bench_programs = []
foreach name : ['workload', 'load_dict', 'batch', 'first_move', 'round_trip']
  bench_programs += executable(
    name,
    name + '.c',
    c_args: posix_defines,
    dependencies: games_dep,
  )
endforeach

openings = executable(
  'openings',
  'openings.c',
  dependencies: [games_dep, cc.find_library('m', required: false)],
)
foreach name, spec : {'five': 'mnk', 'four': 'mnk(width=7,height=6,line=4,gravity=true)'}
  benchmark(
    name + '-in-a-row',
    openings,
    args: [spec, 'hard', 'normal', '1000', '150'],
    timeout: 1800,
    verbose: true,
  )
endforeach

benchmark(
  'speed',
  find_program('bench.py'),
  args: meson.project_build_root(),
  depends: bench_programs + get_variable('program_targets', []),
  timeout: 900,
  verbose: true,
)

subdir('strength')
