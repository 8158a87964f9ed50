/* The key of a position: a part of games_rules. */
#ifndef LIB_GAMES_BANG_VIEWS_KEY_H
#define LIB_GAMES_BANG_VIEWS_KEY_H

#include "engine/game.h"

uint64_t bang_key(const games_state *state, int viewer);

#endif
