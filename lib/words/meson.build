# What is said in every game. Each game has its own chapters in its folder.
words_sources = files('phrasebooks.c')
foreach lang : ['en', 'fr']
  foreach name : ['common', 'status', 'error', 'grammar']
    words_sources += files(lang / name + '.c')
  endforeach
endforeach
