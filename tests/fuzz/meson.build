# libFuzzer targets, which only .ci/checks/fuzz builds. Each has the further sources that it needs.
fuzzers = {'board': [], 'dictionary': [], 'move': [], 'record': [], 'spec': [], 'view': []}
fuzz_include = include_directories('../../examples/table')
fuzz_deps = [games_static_dep, jansson]
if get_option('examples')
  fuzzers += {'deck': []}
  fuzz_deps += console_dep.partial_dependency(compile_args: true, includes: true, links: true)
endif
if 'games-table' in get_variable('programs', {})
  fuzzers += {'request': table_api_sources}
  fuzz_deps += table_deps
endif

foreach name, sources : fuzzers
  executable(
    'fuzz-' + name,
    [name + '.c', 'laws.c', sources],
    include_directories: fuzz_include,
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_deps,
    build_by_default: false,
  )
endforeach
