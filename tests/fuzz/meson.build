# libFuzzer targets, which only .ci/checks/fuzz builds. Each has its sources, and may have the
# program that it runs.
fuzzers = {}
foreach name : ['board', 'dictionary', 'edit', 'move', 'record', 'spec', 'view', 'words']
  fuzzers += {name: {'sources': name + '.c'}}
endforeach
fuzzers += {'outside': {'sources': ['outside.c', example_game_sources]}}
fuzz_deps = [games_static_dep, jansson]
if is_variable('programs')
  command = [
    'command.c',
    'mocks/mock_loader.c',
    'mocks/mock_terminal.c',
    '../../examples/games/liars_dice.c',
  ]
  terminal = '-Wl,--wrap=isatty,--wrap=tcgetpgrp,--wrap=tcgetattr,--wrap=wait_for'
  mocks = [terminal, '-Wl,--wrap=dlopen,--export-dynamic-symbol=games_exported_rules']
  fuzzers += {
    'answer': {'sources': ['answer.c', 'mocks/mock_child.c']},
    'csv': {'sources': 'csv.c', 'program': 'games-arena'},
    'deck': {'sources': 'deck.c'},
    'grader': {'sources': 'grader.c', 'program': 'games-ttt'},
    'notes': {'sources': ['notes.c', '../../examples/apps/arena/files/game_notes.c']},
    'games-arena': {
      'sources': [command, 'mocks/short_plan.c'],
      'program': 'games-arena',
      'link_args': [mocks, '-Wl,--wrap=play_all'],
    },
  }
  foreach name : ['ttt', 'hangman', 'battleship', 'bang', 'play', 'replay', 'bot']
    fuzzers += {
      'games-' + name: {'sources': command, 'program': 'games-' + name, 'link_args': mocks},
    }
  endforeach
  fuzz_deps += [
    console_dep,
    pages_deps,
    shared_dep.partial_dependency(compile_args: true, includes: true, links: true),
  ]
endif
if 'games-table' in get_variable('programs', {})
  foreach name : ['folder', 'request']
    fuzzers += {
      name: {
        'sources': [name + '.c', 'mocks/linked_games.c', example_game_sources, table_api_sources],
        'link_args': '-Wl,--wrap=loaded_games',
      },
    }
  endforeach
  fuzz_deps += table_deps
endif

unasked = {
  'dependencies': fuzz_deps,
  'include_directories': include_directories('..'),
  'build_by_default': false,
}
laws = static_library('laws', 'laws.c', 'mocks/no_sync.c', kwargs: unasked)
runnable = {}
if is_variable('programs')
  running = static_library('running', 'running.c', 'mocks/mock_child.c', kwargs: unasked)
  foreach name, program : programs
    if name != 'games-table'
      renamed = ['-Dmain=program_main', '-Wno-missing-prototypes']
      runnable += {
        name: [running, static_library(name, program['sources'], c_args: renamed, kwargs: unasked)],
      }
    endif
  endforeach
endif

quick_and_repeatable = '-Wl,--wrap=games_bot_choose,--wrap=games_bot_new,--wrap=secure_seed'
foreach name, fuzzer : fuzzers
  wraps = 'program' in fuzzer ? [quick_and_repeatable] : []
  executable(
    'fuzz-' + name,
    fuzzer['sources'],
    link_args: ['-fsanitize=fuzzer', wraps, fuzzer.get('link_args', [])],
    link_whole: [laws, runnable.get(fuzzer.get('program', ''), [])],
    kwargs: unasked,
  )
endforeach
