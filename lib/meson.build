# In the order of the catalogue. Each has a folder in games, here and in tests.
game_names = ['ttt', 'hangman', 'battleship', 'bang', 'mnk']

lib_sources = []
foreach folder : [
  'base', 'words', 'text', 'json', 'items', 'engine', 'records', 'views', 'narration',
  'bots', 'learn', 'catalog', 'check', 'marks',
]
  subdir(folder)
endforeach
foreach game : game_names
  subdir('games' / game)
endforeach

private_include = include_directories('.')
link_args = cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions')
exports = {}
if host_machine.system() in ['windows', 'cygwin']
  functions = []
  foreach line : import('fs').read('libgames.map').split('\n')
    if line.startswith(' ') and line.strip().endswith(';') and not line.contains('*')
      functions += line.strip().strip(';')
    endif
  endforeach
  exports = {
    'vs_module_defs': configure_file(
      input: 'libgames.def.in',
      output: 'libgames.def',
      configuration: {'functions': '\n'.join(functions)},
    ),
  }
elif cc.get_linker_id() in ['ld.bfd', 'ld.gold', 'ld.lld', 'ld.mold']
  # Not probed: some linkers refuse a script that names what the probe does not define.
  link_args += '-Wl,--version-script=' + meson.current_source_dir() / 'libgames.map'
endif

compile = {
  'c_args': ['-DGAMES_VERSION="@0@"'.format(meson.project_version())]
    + cc.get_supported_arguments(
      '-fno-semantic-interposition',
      '-falign-functions=64', # Or a short call's speed moves by a tenth with each edit elsewhere.
    ),
  'include_directories': [public_include, private_include],
  'gnu_symbol_visibility': 'hidden',
  'pic': true,
}
bang_engine = static_library(
  'bang-engine',
  bang_engine_sources,
  override_options: ['unity=on', 'unity_size=100'],
  build_by_default: false,
  kwargs: compile,
)

# The tests need both libraries. `default_library` says which are built unasked, and installed.
linkage = get_option('default_library')
static_lib = static_library(
  'games',
  lib_sources,
  objects: bang_engine.extract_all_objects(recursive: false),
  build_by_default: linkage != 'shared',
  install: linkage != 'shared' and standalone,
  kwargs: compile,
)
# A subproject is linked statically and installs nothing, unless it is to be shared alone.
shared_lib = shared_library(
  'games',
  objects: static_lib.extract_all_objects(recursive: true),
  link_args: link_args,
  link_depends: 'libgames.map',
  version: meson.project_version(),
  soversion: '1',
  build_by_default: linkage != 'static',
  install: linkage == 'shared' or (linkage == 'both' and standalone),
  kwargs: exports,
)

games_static_dep = declare_dependency(link_with: static_lib, include_directories: public_include)
games_shared_dep = declare_dependency(link_with: shared_lib, include_directories: public_include)
games_dep = linkage == 'static' ? games_static_dep : games_shared_dep
meson.override_dependency('libgames', linkage == 'shared' ? games_shared_dep : games_static_dep)
