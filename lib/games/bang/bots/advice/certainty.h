/* Moves that end the game whatever the secrets are. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_CERTAINTY_H
#define LIB_GAMES_BANG_BOTS_ADVICE_CERTAINTY_H

#include "games/bang/bots/normal/belief.h"

/* 1 if the move is sure to win at once for the seat that is asked, -1 if it is sure to lose at
 * once, and otherwise 0. `belief` is that seat's. */
int bang_sure_result(const bang_game *game, const bang_belief *belief, games_action move);

#endif
