lib_sources += files('hunch.c', 'lexicon.c', 'search.c', 'strategy.c')
