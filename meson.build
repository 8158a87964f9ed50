project(
  'libgames',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'default_library=both'],
)

cc = meson.get_compiler('c')
standalone = not meson.is_subproject() and not get_option('python')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Seeded choices must come out the same on processors that can fuse a multiply and an add.
    '-ffp-contract=off',
  ),
  language: 'c',
)
if host_machine.cpu_family() == 's390x'
  # There strict C widens every float, which would change those choices too.
  add_project_arguments(cc.get_supported_arguments('-fexcess-precision=fast'), language: 'c')
endif

# For the programs and the tests. glibc and musl hide POSIX from strict C unless it is asked for.
# macOS and the BSDs show everything, and hide the rest of what we use if POSIX is asked for.
posix_defines = []
if host_machine.system() not in ['darwin', 'dragonfly', 'freebsd', 'netbsd', 'openbsd']
  posix_defines = ['-D_XOPEN_SOURCE=700', '-D_DEFAULT_SOURCE']
endif

public_include = include_directories('include')
subdir('lib')
if not meson.is_subproject()
  subdir('lib/python/libgames')
endif

if standalone
  install_subdir('include/games', install_dir: get_option('includedir'))
  pc_values = {'version': meson.project_version()}
  foreach name : ['prefix', 'libdir', 'includedir']
    folder = name == 'prefix' ? get_option(name) : '${prefix}' / get_option(name)
    # pkg-config splits flags as a shell would.
    foreach special : [' ', '\'', '"', '#']
      folder = folder.replace(special, '\\' + special)
    endforeach
    pc_values += {name: folder}
  endforeach
  configure_file(
    input: 'libgames.pc.in',
    output: 'libgames.pc',
    configuration: pc_values,
    install_dir: get_option('libdir') / 'pkgconfig',
  )

  # The programs need POSIX.
  if get_option('examples') and host_machine.system() != 'windows'
    subdir('examples')
  endif
  subdir('tests/portability')
  criterion = dependency('criterion', required: get_option('tests'))
  jansson = dependency('jansson', required: get_option('tests'))
  if criterion.found() and jansson.found()
    subdir('tests')
  endif
endif
