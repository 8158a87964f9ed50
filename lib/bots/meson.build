lib_sources += files('bot.c', 'levels.c')
foreach game : game_names
  subdir(game)
endforeach
