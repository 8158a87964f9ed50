lib_sources += files('bot.c', 'levels.c', 'search.c', 'tree.c')
