/* Who sits where in each game of the plan, and which deal it gets. */
#ifndef ARENA_PLAN_SEATING_H
#define ARENA_PLAN_SEATING_H

#include "plan.h"

typedef struct seating {
    result game; /* Before its first move. */

    /* 0 for the deal and the bots' seeds that the seed gives. Any other number gives the game its
     * own, because a program would meet those a second time. */
    uint64_t variant;
} seating;

/* The plan's `index`th game, or the baseline's game that goes with it. */
seating take_seats(const plan *games, uint64_t index, bool is_baseline);

/* Which of its seed's games the plan seats so, from 0; or -1. */
int turn_of(const plan *games, const result *game);

bool has_program(const plan *games, const result *game);

#endif
