suites += {'bot-battleship': files('../harbour.c', 'advice.c', 'games.c', 'positions.c')}
