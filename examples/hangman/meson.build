programs += {
  'games-hangman': {
    'sources': files('add.c', 'append.c', 'main.c', 'menu.c', 'play.c', 'words.c'),
  },
}
