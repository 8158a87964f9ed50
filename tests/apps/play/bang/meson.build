suites += {
  'console-bang': files(
    'choices.c',
    'decks.c',
    'dodge_city.c',
    'games.c',
    'position.c',
    'secrets.c',
  ),
}
