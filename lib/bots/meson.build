lib_sources += files('bot.c', 'levels.c')
