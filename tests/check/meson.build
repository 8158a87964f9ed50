suites += {'check': example_game_sources + files(
  'advice.c',
  'clicks.c',
  'faults.c',
  'lawful.c',
  'places.c',
  'planted.c',
)}
if is_variable('programs')
  program_targets += shared_module(
    'planted',
    'planted.c',
    name_prefix: '',
    name_suffix: 'so',
    include_directories: public_include,
  )
  suites += {'console-check': files('program.c')}
endif
