programs += {
  'games-hangman': {
    'sources': files('add.c', 'append.c', 'main.c', 'menu.c', 'words.c'),
  },
}
