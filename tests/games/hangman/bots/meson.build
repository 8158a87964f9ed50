suites += {'bot-hangman': files('../../hangman/helpers.c', 'choices.c')}
