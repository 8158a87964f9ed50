/* Random games of one spec, and the search for a shorter one that shows the same fault. */
#ifndef LIB_CHECK_WALK_H
#define LIB_CHECK_WALK_H

#include "check/laws.h"

#include <games/check.h>

typedef struct games_path {
    uint64_t seed;
    size_t length;
    games_action moves[GAMES_LONG_GAME];
} games_path;

typedef struct games_walk {
    games_trial *trial;
    games_check_plan plan;
    games_setting settings[GAMES_MAX_OPTIONS];
    size_t positions;
    uint64_t effort_limit; /* Past it, the game in hand is finished with few tests. */
    games_law *broken;
    games_path path; /* The game in hand. After a fault, it leads there. */
    games_path best;
    games_writer record; /* The text of `path`. */
    char text[2 * GAMES_MAX_SPEC + GAMES_LONG_GAME * (GAMES_MAX_MOVE_NAME + 1)];
} games_walk;

/* Takes up the spec in `settings`. If `start` refuses it, this gives the reason, but no fault. */
games_status games_walk_begin(games_walk *walk, games_error *error);

/* Plays a game under the laws of structure, and then under `laws`, which end with NULL. */
void games_walk_game(games_walk *walk, games_law *const *laws);

/* The same for the start alone. */
void games_walk_start(games_walk *walk, games_law *const *laws);

/* After a fault, makes `path`, `text` and the message those of the shortest game it can find. */
void games_walk_shrink(games_walk *walk);

#endif
