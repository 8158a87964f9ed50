fs = import('fs')
if get_option('examples')
  suites += {'console': files('bad_input.c', 'common.c', 'dictionaries.c', 'mnk.c', 'options.c', 'programs.c', 'replay.c', 'short.c', 'ttt.c')}
  foreach folder : ['terminal', 'hangman', 'battleship', 'bang', 'arena']
    if fs.exists(folder / 'meson.build')
      subdir(folder)
    endif
  endforeach
endif
