# What is said in every game. Each game has its own phrases in its folder.
lib_sources += files('phrasebooks.c')
foreach lang : ['en', 'fr']
  foreach name : ['common', 'status', 'error', 'grammar']
    lib_sources += files(lang / name + '.c')
  endforeach
endforeach
