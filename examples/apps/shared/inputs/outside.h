/* The games that --game has loaded. */
#ifndef SHARED_INPUTS_OUTSIDE_H
#define SHARED_INPUTS_OUTSIDE_H

#include <games/rules.h>

/* NULL if no loaded game has this name. */
const games_rules *loaded_game_named(const char *name);

bool is_from_outside(const games_state *state);

#endif
