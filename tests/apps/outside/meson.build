variants = {
  'lots': [],
  'lots_2': ['-DVERSION=2'],
  'lots_later': ['-DTABLE_SIZE=4000'],
  'lots_unscored': ['-DLACKS_SCORE=1'],
  'no_game': ['-Dgames_exported_rules=something_else'],
}
foreach name, defines : variants
  program_targets += shared_module(
    name,
    'lots.c',
    c_args: defines,
    name_prefix: '',
    name_suffix: 'so',
    include_directories: public_include,
  )
endforeach

suites += {
  'console-outside': files(
    '../play/terminal/terminal.c',
    'arena.c',
    'games.c',
    'loading.c',
    'play.c',
  ),
}
