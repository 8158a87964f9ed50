bench_programs = []
foreach name : ['workload', 'load_dict', 'batch', 'first_move', 'round_trip']
  bench_programs += executable(
    name,
    name + '.c',
    c_args: posix_defines,
    dependencies: games_dep,
  )
endforeach

openings = executable(
  'openings',
  'openings.c',
  dependencies: [games_dep, cc.find_library('m', required: false)],
)
four_in_a_row = 'mnk(width=7,height=6,line=4,gravity=true)'
foreach name, spec : {'five': 'mnk', 'four': four_in_a_row}
  benchmark(
    name + '-in-a-row',
    openings,
    args: [spec, 'hard', 'normal', '1000', '150'],
    timeout: 1800,
    verbose: true,
  )
endforeach

solve = executable('solve', 'solve.c', dependencies: [games_dep, cc.find_library('m', required: false)])
solve_without_book = executable(
  'solve-without-book',
  ['solve.c', 'no_book.c'],
  include_directories: private_include,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)
# The known results: 7x6 is won on move 41, and 6x6 is lost on move 36.
foreach name, args : {
  '7x6': [four_in_a_row, 'perfect', '0', '1', '1'],
  '6x6': ['mnk(width=6,height=6,line=4,gravity=true)', 'perfect', '0', '1', '-1'],
}
  benchmark('solve-' + name, solve_without_book, args: args, suite: 'solve', timeout: 900, verbose: true)
endforeach
foreach bot : ['perfect', 'hard']
  foreach marks : ['8', '9', '12']
    benchmark(
      bot + '-after-' + marks,
      solve,
      args: [four_in_a_row, bot, marks, '1000'],
      suite: 'solve',
      timeout: 900,
      verbose: true,
    )
  endforeach
endforeach

# It needs another engine, so it is run by hand.
executable(
  'gomocup',
  'gomocup.c',
  c_args: posix_defines,
  dependencies: [games_dep, cc.find_library('m', required: false)],
  build_by_default: cc.has_function('clock_getcpuclockid'),
)

search_bench = executable(
  'search',
  ['search.c', example_game_sources],
  include_directories: private_include,
  dependencies: [games_static_dep, cc.find_library('m', required: false)],
)
foreach name, args : {
  'speed-ttt': ['ttt'],
  'speed-four': [four_in_a_row],
  'ttt': ['ttt', 'search', 'random', '1000'],
  'nim': ['nim', 'search', 'random', '1000'],
  'liars-dice': ['liars_dice', 'search', 'random', '400'],
  'liars-dice-normal': ['liars_dice', 'search', 'normal', '100'],
  'bang': ['bang(players=5)', 'search', 'normal', '5'],
  'battleship': ['battleship(width=26,height=26)', 'search', 'normal', '1'],
  'four': [four_in_a_row, 'search', 'normal', '200'],
}
  benchmark('search-' + name, search_bench, args: args, suite: 'search', timeout: 900, verbose: true)
endforeach

review_bench = executable('review', 'review.c', dependencies: games_dep)
seven = 'bang(players=7,dodge_city=true)'
foreach name, args : {
  'five': ['bang(players=5)', 'normal', '40', '0'],
  'seven': [seven, 'normal', '25', '0'],
  'long': [seven, 'normal', '10', '600'],
  'five-hard': ['bang(players=5)', 'hard', '25', '0'],
  'seven-hard': [seven, 'hard', '8', '0'],
}
  benchmark('review-' + name, review_bench, args: args, suite: 'review', timeout: 900, verbose: true)
endforeach

benchmark(
  'speed',
  find_program('bench.py'),
  args: meson.project_build_root(),
  depends: bench_programs + get_variable('program_targets', []),
  timeout: 900,
  verbose: true,
)

subdir('strength')
subdir('wide')
