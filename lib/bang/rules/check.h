/* Whether one move is legal, and if not, why. */
#ifndef LIB_BANG_RULES_CHECK_H
#define LIB_BANG_RULES_CHECK_H

#include "bang/table/game.h"

/* A part of games_ops. */
games_status bang_check(const games_state *state, games_action action);

#endif
