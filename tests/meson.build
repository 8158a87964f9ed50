# Each folder adds its Criterion suites here: a name, and the sources of one test program.
suites = {}
inside_suites = []
foreach game : game_names
  subdir('games' / game)
endforeach
foreach folder : ['base', 'arguments', 'engine', 'words', 'bots', 'learn', 'check']
  subdir(folder)
endforeach
if is_variable('programs')
  subdir('apps/play')
  subdir('apps/arena')
  subdir('apps/outside')
endif

sanitize = get_option('b_sanitize')
test_defines = posix_defines + [
  '-DSANITIZED=@0@'.format(sanitize == 'none' ? 0 : 1),
  '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DPROGRAM_DIR="@0@"'.format(meson.project_build_root() / 'examples'),
]
test_deps = [games_dep, criterion, jansson, dependency('threads'), cc.find_library('m', required: false)]
support = static_library(
  'support',
  files('support/files.c', 'support/play.c', 'support/program.c', 'support/stack.c'),
  c_args: test_defines,
  dependencies: test_deps,
)

criterion_run = {'args': ['-Otap:/dev/stdout', '--jobs=2'], 'protocol': 'tap', 'timeout': 1800}
foreach name, sources : suites
  test(
    name,
    executable(
      'test-' + name,
      sources,
      c_args: test_defines,
      include_directories: [private_include, include_directories('.')],
      # Objects of the static library, for the suites that call what is not exported.
      objects: name in inside_suites ? static_lib.extract_all_objects(recursive: true) : [],
      link_with: support,
      dependencies: test_deps,
    ),
    depends: get_variable('program_targets', []),
    kwargs: criterion_run,
  )
endforeach

test(
  'docs',
  find_program('docs/check_docs.py'),
  args: [meson.project_source_root(), static_lib, cc.cmd_array()[-1]]
    + (sanitize == 'none' ? [] : ['-fsanitize=' + sanitize]),
  protocol: 'tap',
  timeout: 600,
)

if is_variable('programs')
  foreach page : ['bot', 'game']
    test(
      'docs-your-' + page,
      find_program('docs/check_your_@0@.py'.format(page)),
      args: [meson.project_source_root(), meson.project_build_root() / 'examples', static_lib, cc.cmd_array()[-1]]
        + (sanitize == 'none' ? [] : ['-fsanitize=' + sanitize]),
      env: {'PYTHONDONTWRITEBYTECODE': '1'},
      depends: program_targets,
      timeout: 600,
    )
  endforeach
endif

subdir('memory')
subdir('bench')
subdir('python')
subdir('games/bang/training')
subdir('games/mnk/book')
subdir('games/mnk/outside')
subdir('games/mnk/training')
subdir('apps/table')
subdir('fuzz')
