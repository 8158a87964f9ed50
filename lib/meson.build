lib_sources = []
foreach folder : ['core', 'ttt', 'hangman', 'battleship', 'bang', 'state', 'bot']
  subdir(folder)
endforeach

private_include = include_directories('.')
link_args = cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions')
# Not probed: some linkers refuse a script that names what the probe does not define.
if cc.get_linker_id() in ['ld.bfd', 'ld.gold', 'ld.lld', 'ld.mold']
  link_args += '-Wl,--version-script=' + meson.current_source_dir() / 'libgames.map'
endif

libgames = both_libraries(
  'games',
  lib_sources,
  c_args: ['-DGAMES_VERSION="@0@"'.format(meson.project_version())]
    + cc.get_supported_arguments('-fno-semantic-interposition'),
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
  link_args: link_args,
  link_depends: 'libgames.map',
  version: meson.project_version(),
  soversion: '1',
  install: standalone,
)

games_dep = declare_dependency(
  link_with: libgames.get_shared_lib(),
  include_directories: public_include,
)
games_static_dep = declare_dependency(
  link_with: libgames.get_static_lib(),
  include_directories: public_include,
)
# A subproject installs nothing, so its users must not need the shared library at run time.
meson.override_dependency('libgames', games_static_dep)
