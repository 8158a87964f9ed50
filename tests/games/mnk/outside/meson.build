# The sources of m,n,k, built as a game from outside: with no shortcuts, and no library to link.
outside_mnk = shared_library(
  'outside-mnk',
  mnk_sources + marks_sources,
  c_args: '-DMNK_FROM_OUTSIDE',
  # A sanitizer's own symbols may have to stay undefined.
  link_args: sanitize == 'none' ? cc.get_supported_link_arguments('-Wl,--no-undefined') : [],
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
)
test(
  'mnk-outside',
  executable(
    'test-mnk-outside',
    'twin.c',
    c_args: test_defines,
    include_directories: include_directories('../../..'),
    link_with: [support, outside_mnk],
    dependencies: test_deps,
  ),
  kwargs: criterion_run,
)
test('mnk-includes', find_program('check_includes.py'), args: [meson.project_source_root() / 'lib', mnk_sources, marks_sources])
