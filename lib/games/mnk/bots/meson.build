lib_sources += files('search.c', 'sight.c', 'strategy.c', 'threats.c')
