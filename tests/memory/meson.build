# Linked statically, so that the linker can redirect the library's allocations. Apple's cannot.
if host_machine.system() == 'darwin'
  subdir_done()
endif
test(
  'memory',
  executable(
    'test-memory',
    files('allocator.c', 'failures.c', 'hot_paths.c') + example_game_sources,
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free',
    dependencies: [games_static_dep, criterion],
  ),
  kwargs: criterion_run,
)
