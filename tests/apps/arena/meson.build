suites += {
  'console-arena': files(
    'arena.c',
    'csv.c',
    'entrants.c',
    'fairness.c',
    'golden.c',
    'intervals.c',
    'league.c',
    'merging.c',
    'openings.c',
    'outputs.c',
    'pages.c',
    'programs.c',
    'resume.c',
    'secrets.c',
    'window.c',
    '../play/terminal/terminal.c',
  ),
}

foreach target : host_machine.system() == 'linux' ? program_targets : []
  if target.name() == 'games-arena'
    test(
      'arena-failed-resampling',
      find_program('sh'),
      args: [
        '-c',
        '{ "$0" ttt --seeds 3; echo "status $?"; } 2>&1 | xargs | grep "seed 3, move 1: cannot resample.* status 1$"',
        executable(
          'arena-without-resampling',
          'no_resampling.c',
          objects: target.extract_all_objects(recursive: false),
          dependencies: [shared_dep] + programs['games-arena']['dependencies'],
          link_args: '-Wl,--wrap=games_state_resample',
        ),
      ],
    )
  endif
endforeach
