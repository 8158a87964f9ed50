/* What the bots choose at the table of the running test, over several seeds. */
#ifndef TESTS_GAMES_BANG_BOTS_CHOICES_H
#define TESTS_GAMES_BANG_BOTS_CHOICES_H

#include "games/bang/language/table.h"

#define QUICK_HARD "hard(simulations=400)"

const char *choice_of(const char *spec, uint64_t seed);

void expect_choice(const char *spec, const char *move);

/* `normal` and `hard` alike. */
void both_choose(const char *move);

#endif
