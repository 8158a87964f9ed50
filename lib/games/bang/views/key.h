/* The key of a position: a part of games_ops. */
#ifndef LIB_BANG_VIEWS_KEY_H
#define LIB_BANG_VIEWS_KEY_H

#include "core/game.h"

uint64_t bang_key(const games_state *state, int viewer);

#endif
