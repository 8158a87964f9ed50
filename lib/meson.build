lib_sources = []
foreach folder : ['core', 'ttt', 'hangman', 'battleship', 'bang', 'state', 'bot']
  subdir(folder)
endforeach

private_include = include_directories('.')
version_script = files('libgames.map')
libgames = both_libraries(
  'games',
  lib_sources,
  c_args: ['-DGAMES_VERSION="@0@"'.format(meson.project_version())]
    + cc.get_supported_arguments('-fno-semantic-interposition'),
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments(
    '-Wl,--version-script=' + meson.current_source_dir() / 'libgames.map',
    '-Wl,-Bsymbolic-functions',
  ),
  link_depends: version_script,
  version: meson.project_version(),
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
