suites += {
  'arguments': [
    files('fixture.c', '../../examples/games/nim.c'),
    custom_target(
      output: 'calls.c',
      command: [find_program('generate.py'), '@OUTPUT@', meson.project_source_root() / 'include/games'],
      depend_files: 'values.py',
      # Any change to a header rebuilds the library.
      depends: static_lib,
    ),
  ],
}
