/* A game's origin, as a record writes it, for ops.c. */
#ifndef LIB_GAMES_BANG_SETUP_WRITE_H
#define LIB_GAMES_BANG_SETUP_WRITE_H

#include "engine/game.h"

uint64_t bang_seed(const games_state *state);
void bang_write_setup(const games_state *state, games_writer *out);

#endif
