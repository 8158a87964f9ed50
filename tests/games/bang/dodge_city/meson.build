suites += {
  'bang-dodge-city': bang_test_language + files(
    'advice.c',
    'apache_kid.c',
    'characters.c',
    'deal.c',
    'deaths.c',
    'edited_views.c',
    'green_cards.c',
    'molly_stark.c',
    'orange_cards.c',
    'positions.c',
    'three_players.c',
    'vera_custer.c',
    'views.c',
    'words.c',
  ),
}
