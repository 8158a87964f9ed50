book_maker = executable(
  'make-book',
  'make_book.c',
  include_directories: private_include,
  dependencies: games_static_dep,
)

run_target(
  'book',
  command: [
    book_maker,
    meson.project_build_root() / 'book.journal',
    meson.project_source_root() / 'lib/games/mnk/solver/generated/book.c',
    '8',
    '1000000',
    '1536',
  ],
)

test(
  'book',
  find_program('check.sh'),
  args: [book_maker, meson.project_source_root(), cc.cmd_array()],
  timeout: 600,
)
