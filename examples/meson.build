iconv = dependency('iconv')
threads = dependency('threads')
console_dep = declare_dependency(
  link_with: static_library(
    'console',
    files(
      'console/bot_process.c',
      'console/child.c',
      'console/commands.c',
      'console/curtain.c',
      'console/deck.c',
      'console/deck_file.c',
      'console/dictionary.c',
      'console/fail.c',
      'console/files.c',
      'console/fold.c',
      'console/folders.c',
      'console/interrupt.c',
      'console/keyboard.c',
      'console/language.c',
      'console/loop.c',
      'console/options.c',
      'console/output.c',
      'console/phrase.c',
      'console/programs.c',
      'console/prompt.c',
      'console/records.c',
      'console/safe_text.c',
      'console/reminders.c',
      'console/resume.c',
      'console/saving.c',
      'console/seed.c',
      'console/session.c',
      'console/sheet.c',
      'console/spec.c',
      'console/spellings.c',
      'console/text_file.c',
    ),
    c_args: posix_defines,
    include_directories: public_include,
    dependencies: [iconv, threads],
  ),
  compile_args: posix_defines,
  include_directories: include_directories('.'),
  dependencies: [games_dep, iconv, threads],
)

# Each folder adds its program here: a name, then `sources` and any further `dependencies`.
programs = {}
foreach folder : ['ttt', 'hangman', 'battleship', 'bang', 'replay', 'arena', 'bot', 'table']
  subdir(folder)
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
  program_targets += executable(name, 'short' / name + '.c', dependencies: games_dep)
endforeach
foreach game : ['ttt', 'hangman', 'battleship', 'bang']
  program_targets += executable('short_' + game, 'short' / game + '.c', dependencies: games_dep)
endforeach
