/* The one random generator: SplitMix64, by Steele, Lea and Flood. Records depend on every bit that
 * games_rng_next and games_rng_below give, so neither may ever change. */
#ifndef LIB_BASE_RNG_H
#define LIB_BASE_RNG_H

#include <stdint.h>

typedef struct games_rng {
    uint64_t state;
} games_rng;

/* Each use has its own stream, so that passing the deal's seed to a bot, say, does not hand it
 * the deal. */
typedef enum games_rng_use {
    GAMES_RNG_DEAL = 0,
    GAMES_RNG_RESAMPLE = 1,
    GAMES_RNG_PLAYOUT = 2,
    GAMES_RNG_BOT = 3
} games_rng_use;

static inline uint64_t games_rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* The deal's stream starts from the seed itself, since 0 mixes to 0. */
static inline games_rng games_rng_seed(uint64_t seed, games_rng_use use)
{
    return (games_rng){seed ^ games_rng_mix(use)};
}

static inline uint64_t games_rng_next(games_rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return games_rng_mix(rng->state);
}

/* Exactly uniform from 0 to `bound` - 1, by Lemire's method on the high 32 bits. */
static inline uint32_t games_rng_below(games_rng *rng, uint32_t bound)
{
    uint64_t product = (games_rng_next(rng) >> 32) * bound;
    while ((uint32_t)product < bound && (uint32_t)product < (0U - bound) % bound)
        product = (games_rng_next(rng) >> 32) * bound;
    return (uint32_t)(product >> 32);
}

#endif
