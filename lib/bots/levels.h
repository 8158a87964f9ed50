/* The bots that a spec can name, and their options. */
#ifndef LIB_BOTS_LEVELS_H
#define LIB_BOTS_LEVELS_H

#include "engine/options.h"

typedef enum games_level {
    LEVEL_RANDOM,
    LEVEL_NORMAL,
    LEVEL_HARD,
    LEVEL_SEARCH,
    LEVEL_PERFECT,
    GAMES_LEVELS
} games_level;

extern const char *const games_level_names[GAMES_LEVELS];
extern const games_options games_level_options[GAMES_LEVELS];

/* `simulations` is 0 if the spec leaves the budget to the game. */
games_status games_level_read(const char *text, int *level, int *simulations, games_error *error);

#endif
