programs += {
  'games-battleship': {'sources': files('main.c', 'narrate.c', 'place.c', 'play.c', 'show.c')},
}
