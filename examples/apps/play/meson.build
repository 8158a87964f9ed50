# The console, which only the programs in this folder link.
console_dep = declare_dependency(
  link_with: static_library(
    'console',
    files(
      'odds/odds.c',
      'odds/shading.c',
      'session/commands.c',
      'session/game_options.c',
      'session/hint.c',
      'session/loop.c',
      'session/reminders.c',
      'session/resume.c',
      'session/saving.c',
      'session/session.c',
      'session/spec.c',
      'terminal/private_screen.c',
      'terminal/interrupt.c',
      'terminal/keyboard.c',
      'terminal/prompt.c',
    ),
    dependencies: shared_dep.partial_dependency(compile_args: true, includes: true),
  ),
)

foreach game : ['ttt', 'hangman', 'battleship', 'bang']
  subdir(game)
  programs += {'games-' + game: programs['games-' + game] + {'dependencies': [console_dep]}}
endforeach
programs += {
  'games-play': {'sources': files('any/main.c', 'any/menu.c'), 'dependencies': [console_dep]},
}
