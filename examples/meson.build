program_targets = []
foreach game : ['ttt', 'hangman', 'battleship', 'bang']
  program_targets += executable('short_' + game, game + '.c', dependencies: games_dep)
endforeach
foreach name : ['any_game', 'own_bot']
  program_targets += executable(name, name + '.c', dependencies: games_dep)
endforeach

# The games from outside, as files to load. They link nothing.
example_games = []
foreach name : ['nim', 'liars_dice']
  example_games += shared_module(
    name,
    'games' / name + '.c',
    name_prefix: '',
    name_suffix: 'so',
    include_directories: public_include,
  )
endforeach
program_targets += example_games

utf8proc = dependency(
  'libutf8proc',
  required: get_option('table').enabled() or get_option('tests').enabled(),
)
if not utf8proc.found()
  warning('The games-* programs need utf8proc (libutf8proc-dev on Debian), and are left out.')
  subdir_done()
endif

# apps/ describes the installed programs. They are linked here, since Meson builds a program in the
# folder that declares it, and all belong in build/examples.
subdir('apps')
foreach name, program : programs
  program_targets += executable(
    name,
    program['sources'],
    dependencies: program.get('dependencies', []) + [shared_dep],
    install_rpath: rpath,
    install: true,
  )
  install_man('../docs/man' / name + '.6')
endforeach
