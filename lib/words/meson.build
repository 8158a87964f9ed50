# A language is a folder with a file for each chapter in chapters.h, and its grammar.
chapters = ['common', 'status', 'error', 'bang_cards'] + game_names
words_sources = files('phrasebooks.c')
foreach lang : ['en', 'fr']
  foreach name : chapters + ['grammar']
    words_sources += files(lang / name + '.c')
  endforeach
endforeach
lib_sources += words_sources
