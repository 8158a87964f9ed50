suites += {
  'bot-bang': files(
    '../../bang/expect.c',
    '../../bang/given.c',
    '../../bang/lists.c',
    '../../bang/table.c',
    'choices.c',

    'cards.c',
    'endings.c',
    'roles.c',
    'search.c',
  ),
}
