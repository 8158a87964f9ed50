/* Dealing the unseen cards whose place the play so far limits: those that the last reshuffle left
 * out, and the blue card that a player has shown, by using an ability, that he can pay with. */
#ifndef LIB_GAMES_BANG_VIEWS_CLUES_H
#define LIB_GAMES_BANG_VIEWS_CLUES_H

#include "games/bang/views/unseen.h"

/* After this, the other unseen cards may go anywhere. False if no deal fits the clues, which no
 * game that was played can bring about. */
bool bang_deal_by_clues(bang_game *game, bang_unseen *unseen, games_rng *rng);

#endif
