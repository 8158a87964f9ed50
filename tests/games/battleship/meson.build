suites += {
  'battleship': files(
    'fleet.c',
    'game.c',
    'grid.c',
    'harbour.c',
    'house_rules.c',
    'playout.c',
    'records.c',
    'resample.c',
    'sunk_cells.c',
    'values.c',
    'views.c',
  ),
}
subdir('bots')
