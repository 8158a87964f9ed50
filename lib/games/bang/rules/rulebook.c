/* One index over the sets, so that finding a row is one load. */
#include "games/bang/rules/rulebook.h"

#define CARD(n)                                                                                    \
    ((n) <= BANG_LAST_BASE_KIND ? &bang_base_cards[(n) % COUNT_OF(bang_base_cards)]                \
                                : &bang_dodge_city_cards[(n) % BANG_KINDS])
#define CHARACTER(n)                                                                               \
    ((n) <= BANG_LAST_BASE_CHARACTER ? &bang_base_characters[(n) % COUNT_OF(bang_base_characters)] \
                                     : &bang_dodge_city_characters[(n) % BANG_CHARACTERS])

#define FOUR(row, n) row(n), row((n) + 1), row((n) + 2), row((n) + 3)
#define SIXTEEN(row, n) FOUR(row, n), FOUR(row, (n) + 4), FOUR(row, (n) + 8), FOUR(row, (n) + 12)
#define ALL(row) SIXTEEN(row, 0), SIXTEEN(row, 16), SIXTEEN(row, 32), SIXTEEN(row, 48)

const bang_card_rules *const bang_card_rows[] = {ALL(CARD)};
const bang_character_rules *const bang_character_rows[] = {ALL(CHARACTER)};

_Static_assert(BANG_CHARACTERS <= COUNT_OF(bang_character_rows), "Every character has its row");
