suites += {'bot-hangman': files('../helpers.c', 'advice.c', 'choices.c')}
