/* Starting a game from its spec and a record's set-up lines, for ops.c. */
#ifndef LIB_GAMES_BANG_SETUP_READ_H
#define LIB_GAMES_BANG_SETUP_READ_H

#include "engine/game.h"

games_status bang_start(games_state *state, const games_start *with);

#endif
