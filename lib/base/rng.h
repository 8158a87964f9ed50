/* The streams of the random generator. Each use has its own, so that passing the deal's seed to a
 * bot, say, does not hand it the deal. */
#ifndef LIB_BASE_RNG_H
#define LIB_BASE_RNG_H

#include <games/rng.h>

typedef enum games_rng_use {
    GAMES_RNG_DEAL = 0,
    GAMES_RNG_RESAMPLE = 1,
    GAMES_RNG_PLAYOUT = 2,
    GAMES_RNG_BOT = 3
} games_rng_use;

/* The deal's stream starts from the seed itself, since 0 mixes to 0. */
static inline games_rng games_rng_seed(uint64_t seed, games_rng_use use)
{
    return (games_rng){seed ^ games_rng_mix(use)};
}

#endif
