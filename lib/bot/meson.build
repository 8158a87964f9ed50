lib_sources += files('bot.c')
