mnk_trainer = executable(
  'train-mnk',
  mnk_training + files('main.c', 'write.c'),
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
  include_directories: private_include,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)

run_target('train-mnk', command: [mnk_trainer, meson.project_source_root() / 'lib/games/mnk/bots/generated/weights.c'])
