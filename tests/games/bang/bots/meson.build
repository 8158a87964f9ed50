suites += {
  'bot-bang': files(
    '../language/expect.c',
    '../language/given.c',
    '../language/lists.c',
    '../language/table.c',
    'choices.c',

    'beliefs.c',
    'cards.c',
    'dodge_city.c',
    'endings.c',
    'evaluation.c',
    'reasons.c',
    'roles.c',
    'search.c',
  ),
  'bot-bang-learnt': files('learnt.c'),
}
inside_suites += 'bot-bang-learnt'
