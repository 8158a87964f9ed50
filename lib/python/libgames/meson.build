python_sources = files(
  '__init__.py',
  '_agent.py',
  '_arguments.py',
  '_batch.py',
  '_episode.py',
  '_error.py',
  '_ids.py',
  '_native.pyi',
  '_results.py',
  '_serve.py',
  '_vector.py',
  'gymnasium.py',
  'pettingzoo.py',
  'py.typed',
)

python_package = disabler()
installs = get_option('python')
python = import('python').find_installation(pure: false, required: installs)
python_dep = python.found() ? python.dependency(required: installs, include_type: 'system') : python
if not python_dep.found()
  subdir_done()
endif

native_sources = [
  custom_target(
    input: ['../native/tables.py', '_native.pyi'],
    output: 'tables.h',
    command: [python, '@INPUT@', '@OUTPUT@'],
  ),
]
foreach name : [
  'arrays', 'binding', 'bot', 'dictionary', 'games', 'lists', 'module', 'moves', 'record', 'rows',
  'state', 'values', 'voice',
]
  native_sources += '../native' / name + '.c'
endforeach

# The module has its own copy of the library, which no other in the process may stand in for.
native = {
  'include_directories': private_include,
  'dependencies': [games_static_dep, python_dep, cc.find_library('dl', required: false)],
  'link_args': cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  'gnu_symbol_visibility': 'hidden',
  'build_by_default': installs,
  'install': installs,
}
direct_calls = cc.get_supported_arguments('-fno-plt')
if installs and meson.version().version_compare('>=1.3')
  module = python.extension_module(
    '_native',
    native_sources,
    c_args: direct_calls,
    limited_api: python.get_variable('Py_GIL_DISABLED', 0) == 1 ? '' : '3.10',
    subdir: 'libgames',
    kwargs: native,
  )
else
  module = shared_module(
    '_native',
    native_sources,
    c_args: [direct_calls, '-DPy_LIMITED_API=0x030A0000'],
    name_prefix: '',
    name_suffix: 'abi3.so',
    install_dir: python.get_install_dir(subdir: 'libgames'),
    kwargs: native,
  )
endif
if installs
  python.install_sources(python_sources, subdir: 'libgames')
endif

# Once these are built, the folder above this one in the build will do as a PYTHONPATH.
python_package = [module]
foreach source : python_sources
  python_package += import('fs').copyfile(source)
endforeach
alias_target('python', python_package)
