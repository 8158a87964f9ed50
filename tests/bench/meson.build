bench_programs = []
foreach name : ['workload', 'load_dict', 'batch', 'first_move', 'round_trip']
  bench_programs += executable(
    name,
    name + '.c',
    c_args: posix_defines,
    dependencies: games_dep,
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
