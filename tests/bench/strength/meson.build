strength = executable(
  'strength',
  files('release.c', 'strength.c'),
  c_args: posix_defines,
  # Static, so that no name of today's library can stand in for one of 1.0's.
  dependencies: [
    games_static_dep,
    cc.find_library('dl', required: false),
    cc.find_library('m', required: false),
  ],
)

benchmark('bang-strength', find_program('run.sh'), args: strength, timeout: 3600, verbose: true)
