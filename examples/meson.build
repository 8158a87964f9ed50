iconv = dependency('iconv')
threads = dependency('threads')
console_dep = declare_dependency(
  link_with: static_library(
    'console',
    files(
      'apps/shared/programs/bot_process.c',
      'apps/shared/programs/child.c',
      'apps/play/session/commands.c',
      'apps/play/terminal/curtain.c',
      'apps/shared/inputs/deck.c',
      'apps/shared/inputs/deck_file.c',
      'apps/shared/inputs/dictionary.c',
      'apps/shared/text/fail.c',
      'apps/shared/system/files.c',
      'apps/shared/text/fold.c',
      'apps/shared/system/folders.c',
      'apps/play/terminal/interrupt.c',
      'apps/play/terminal/keyboard.c',
      'apps/shared/text/language.c',
      'apps/play/session/loop.c',
      'apps/shared/flags/options.c',
      'apps/play/terminal/output.c',
      'apps/shared/text/phrase.c',
      'apps/shared/programs/programs.c',
      'apps/play/terminal/prompt.c',
      'apps/shared/inputs/records.c',
      'apps/shared/text/safe_text.c',
      'apps/play/session/reminders.c',
      'apps/play/session/resume.c',
      'apps/play/session/saving.c',
      'apps/shared/system/seed.c',
      'apps/play/session/session.c',
      'apps/shared/inputs/sheet.c',
      'apps/play/session/spec.c',
      'apps/shared/text/spellings.c',
      'apps/shared/inputs/text_file.c',
    ),
    c_args: posix_defines,
    include_directories: [public_include, include_directories('apps')],
    dependencies: [iconv, threads],
  ),
  compile_args: posix_defines,
  include_directories: include_directories('apps'),
  dependencies: [games_dep, iconv, threads],
)

# Each folder adds its program here: a name, then `sources` and any further `dependencies`.
programs = {}
foreach folder : ['ttt', 'hangman', 'battleship', 'bang']
  subdir('apps/play' / folder)
endforeach
foreach folder : ['replay', 'arena', 'bot', 'table']
  subdir('apps' / folder)
endforeach

# So that the programs run from any prefix. The loader searches the system's own unasked.
rpath = ''
if get_option('default_library') != 'static' and get_option('prefix') not in ['/', '/usr']
  rpath = get_option('prefix') / get_option('libdir')
endif

program_targets = []
foreach name, program : programs
  program_targets += executable(
    name,
    program['sources'],
    dependencies: [console_dep] + program.get('dependencies', []),
    install_rpath: rpath,
    install: true,
  )
  install_man('../docs/man' / name + '.6')
endforeach

foreach name : ['any_game', 'own_bot']
  program_targets += executable(name, name + '.c', dependencies: games_dep)
endforeach
foreach game : ['ttt', 'hangman', 'battleship', 'bang']
  program_targets += executable('short_' + game, game + '.c', dependencies: games_dep)
endforeach
