apps_include = include_directories('.')
subdir('shared')

# Each folder adds its programs here: a name, then `sources` and any further `dependencies`.
programs = {}
foreach folder : ['play', 'replay', 'arena', 'bot', 'check', 'table']
  subdir(folder)
endforeach

# So that the programs run from any prefix. The loader searches the system's own unasked.
rpath = ''
if get_option('default_library') != 'static' and get_option('prefix') not in ['/', '/usr']
  rpath = get_option('prefix') / get_option('libdir')
endif
