/* Dealing afresh all that a viewer cannot see, for ops.c. */
#ifndef LIB_GAMES_BANG_VIEWS_RESAMPLE_H
#define LIB_GAMES_BANG_VIEWS_RESAMPLE_H

#include "engine/game.h"

/* It fails only for a view that no game gave. */
games_status bang_resample(games_state *state, int viewer, games_rng *rng);

#endif
