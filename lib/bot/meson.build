lib_sources += files('bot.c', 'ttt.c')
subdir('hangman')
subdir('battleship')
subdir('bang')
