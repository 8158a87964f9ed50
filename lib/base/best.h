/* Picking the best of several moves. */
#ifndef LIB_BASE_BEST_H
#define LIB_BASE_BEST_H

#include <games/rng.h>

/* The best of the moves offered so far, with ties broken uniformly at random. */
typedef struct games_best {
    games_action action;
    int64_t worth;
    uint32_t ties; /* 0 until a move has been offered. */
} games_best;

static inline void games_best_offer(games_best *best, games_action action, int64_t worth,
                                    games_rng *rng)
{
    if (best->ties == 0 || worth > best->worth)
        *best = (games_best){action, worth, 1};
    else if (worth == best->worth && games_rng_below(rng, ++best->ties) == 0)
        best->action = action;
}

#endif
