suites += {'bot-hangman': files('../helpers.c', 'choices.c')}
