suites += {'console-bang': files('choices.c', 'decks.c', 'games.c', 'position.c', 'secrets.c')}
