/* What works for each seat now: its ability, and its cards in play. Every change to either goes
 * through here, so that nothing derived from them goes stale. */
#ifndef LIB_GAMES_BANG_RULES_PERKS_H
#define LIB_GAMES_BANG_RULES_PERKS_H

#include "games/bang/rules/rulebook.h"

/* Gives a seat the ability of a character. */
void bang_set_ability(bang_game *game, int seat, bang_character character);

/* Counts a card that has come into play, or with `times` at -1, left it. */
void bang_add_gear(bang_game *game, int seat, bang_kind kind, int times);

void bang_set_turn(bang_game *game, int seat);

/* False on the turn of a player who disarms the others. */
bool bang_cards_work(const bang_game *game, int seat);

#endif
