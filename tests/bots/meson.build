suites += {'bot': files('spec.c', 'ttt.c')}
subdir('hangman')
subdir('battleship')
subdir('bang')
