# The package calls its own copy of the library through ctypes, so it needs no header of Python's.
python_sources = files(
  '__init__.py',
  '_arguments.py',
  '_batch.py',
  '_bot.py',
  '_episode.py',
  '_error.py',
  '_evaluation.py',
  '_games.py',
  '_native.py',
  '_pool.py',
  '_record.py',
  '_state.py',
  '_voice.py',
  'gymnasium.py',
  'pettingzoo.py',
  'py.typed',
)

placement = {'build_by_default': false}
if get_option('python')
  python = import('python').find_installation(pure: false)
  python.install_sources(python_sources, subdir: 'libgames')
  placement = {'install': true, 'install_dir': python.get_install_dir(subdir: 'libgames')}
endif

# Once these are built, the folder above this one in the build will do as a PYTHONPATH.
python_package = [
  shared_module(
    'games',
    'step.c',
    include_directories: public_include,
    objects: static_lib.extract_all_objects(recursive: true),
    link_args: cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
    name_prefix: 'lib',
    name_suffix: host_machine.system() in ['windows', 'cygwin'] ? 'dll' : 'so',
    kwargs: exports + placement,
  ),
]
foreach source : python_sources
  python_package += import('fs').copyfile(source)
endforeach
alias_target('python', python_package)
