/* Imagining whole games that agree with what a viewer has seen. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_WORLDS_H
#define LIB_GAMES_BANG_BOTS_HARD_WORLDS_H

#include "games/bang/bots/normal/belief.h"
#include "games/bang/views/unseen.h"

typedef struct bang_worlds {
    bang_game known; /* The game without the cards that the viewer cannot place. */
    bang_belief belief;
    float kind_odds[BANG_MAX_PLAYERS][BANG_ROLES][BANG_KINDS];
    bang_unseen unseen;
    uint32_t phase;
} bang_worlds;

void bang_worlds_begin(bang_worlds *worlds, const bang_game *game, int viewer, games_rng *rng);

/* Roles and hands come by how well they explain the play so far. */
void bang_worlds_next(bang_worlds *worlds, bang_game *world, games_rng *rng);

#endif
