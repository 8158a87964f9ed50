/* Picking up the cards that a viewer cannot place, and dealing them again. In between, the game is
 * not fit to play. */
#ifndef LIB_GAMES_BANG_VIEWS_UNSEEN_H
#define LIB_GAMES_BANG_VIEWS_UNSEEN_H

#include "games/bang/table/game.h"

typedef struct bang_unseen {
    bang_list cards;               /* Still to be dealt. */
    uint8_t lacking[BANG_HOLDERS]; /* How many of them each hand and BANG_LIFTED must get. */
    bang_face top;                 /* Of the draw pile, once it is known or dealt. */
} bang_unseen;

/* The cards come sorted, and what other seats remember is forgotten, so no secret is left. */
void bang_pick_up_unseen(bang_game *game, int viewer, bang_unseen *unseen);

/* Deals the card at `index` to a holder that lacks one. The last card takes its index. */
void bang_deal_unseen(bang_game *game, bang_unseen *unseen, int index, int holder);

/* Deals all the cards that are left, at random. Those that no holder lacks are the draw pile. */
void bang_deal_the_rest(bang_game *game, bang_unseen *unseen, games_rng *rng);

#endif
