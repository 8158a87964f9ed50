# The programs of `./run bench wide`, which tests/python runs.
processor_time = posix_defines + ['-DBENCH_CLOCK=CLOCK_THREAD_CPUTIME_ID']
wide_programs = bench_programs + [
  executable('calls', 'calls.c', example_game_sources, c_args: processor_time, dependencies: games_dep),
  executable('bare_http', 'bare_http.c', c_args: posix_defines),
]
