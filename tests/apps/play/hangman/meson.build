suites += {'console-hangman': files('add.c', 'play.c')}
