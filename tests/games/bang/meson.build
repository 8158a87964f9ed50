bang_test_language = files('language/expect.c', 'language/given.c', 'language/lists.c', 'language/table.c', 'language/told.c')

suites += {
  'bang': bang_test_language + files(
    'attacks.c',
    'blue_cards.c',
    'chance.c',
    'collectors.c',
    'deal.c',
    'distance.c',
    'drawers.c',
    'dying.c',
    'ending.c',
    'ending_card.c',
    'events.c',
    'fighters.c',
    'fixed_deal.c',
    'names.c',
    'positions.c',
    'refusals.c',
    'sid_ketchum.c',
    'supplies.c',
    'suzy_lafayette.c',
    'turn.c',
    'views.c',
    'words.c',
  ),
}

subdir('dodge_city')
subdir('engine')
subdir('bots')
