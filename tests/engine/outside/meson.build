example_game_sources = files('../../../examples/games/liars_dice.c', '../../../examples/games/nim.c')
suites += {
  'outside': example_game_sources + files(
    'examples.c',
    'learning.c',
    'moves.c',
    'race.c',
    'records.c',
    'tables.c',
    'views.c',
    'words.c',
  ),
}
