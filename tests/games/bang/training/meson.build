trainer = executable(
  'train-bang',
  files(
    'deals.c',
    'descent.c',
    'first_guess.c',
    'inference.c',
    'policy.c',
    'main.c',
    'value.c',
    'practice.c',
    'tuner.c',
    'write_networks.c',
    'write_weights.c',
  ),
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: private_include,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)

calibrator = executable(
  'calibrate-bang',
  files(
    'calibration/bot_games.c',
    'calibration/chances.c',
    'calibration/estimates.c',
    'calibration/main.c',
    'calibration/roles.c',
    'descent.c',
    'write_networks.c',
  ),
  include_directories: private_include,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)

run_target('train-bang', command: [trainer, meson.project_source_root() / 'lib/games/bang/bots/generated'])

test(
  'training',
  find_program('check.sh'),
  args: [trainer, calibrator, meson.project_source_root(), cc.cmd_array()],
  protocol: 'tap',
  timeout: 600,
)
