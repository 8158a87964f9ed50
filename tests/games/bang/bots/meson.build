suites += {
  'bot-bang': files(
    '../../bang/expect.c',
    '../../bang/given.c',
    '../../bang/lists.c',
    '../../bang/table.c',
    'choices.c',

    'cards.c',
    'dodge_city.c',
    'endings.c',
    'roles.c',
    'search.c',
  ),
  'bot-bang-learnt': files('learnt.c'),
}
inside_suites += 'bot-bang-learnt'
