/* Holding a game from outside to the limits of rules.h, which the rest of the library relies on. */
#ifndef LIB_ENGINE_VALIDATE_H
#define LIB_ENGINE_VALIDATE_H

#include "engine/game.h"

/* What only a state can show: its seats, its indexes, and the items of its view. */
games_status games_validate_state(const games_state *state, games_error *error);

#endif
