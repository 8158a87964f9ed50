lib_sources += files('strategy.c')
