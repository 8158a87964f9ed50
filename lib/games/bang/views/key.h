/* The key of a position: one of its shortcuts. */
#ifndef LIB_GAMES_BANG_VIEWS_KEY_H
#define LIB_GAMES_BANG_VIEWS_KEY_H

#include "engine/game.h"

uint64_t bang_key(const games_state *state, int viewer);

#endif
