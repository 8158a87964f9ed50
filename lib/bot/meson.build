lib_sources += files('bot.c', 'levels.c', 'ttt.c')
subdir('hangman')
subdir('battleship')
subdir('bang')
