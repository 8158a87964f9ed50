lib_sources += files('cell.c')
