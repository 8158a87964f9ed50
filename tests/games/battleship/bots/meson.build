suites += {'bot-battleship': files('games.c', 'positions.c')}
