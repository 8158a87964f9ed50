strength = executable(
  'strength',
  files('strength.c'),
  c_args: posix_defines,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)

benchmark('bang-strength', strength, timeout: 3600, verbose: true)
