/** @file
 *  The one random generator, which a game of your own draws from: SplitMix64, by Steele, Lea and
 *  Flood. Records depend on every bit that it gives, so it never changes.
 *
 *  @since 1.2 */
#ifndef GAMES_RNG_H
#define GAMES_RNG_H

#include <games/core.h>

/** A generator. Any number will do as its seed. */
typedef struct games_rng {
    uint64_t state; /**< The seed, at first. */
} games_rng;

/** Scrambles 64 bits. Different bits give different results. */
static inline uint64_t games_rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/** The next 64 random bits. */
static inline uint64_t games_rng_next(games_rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return games_rng_mix(rng->state);
}

/** Exactly uniform from 0 to `bound` - 1, by Lemire's method. `bound` is at least 1. */
static inline uint32_t games_rng_below(games_rng *rng, uint32_t bound)
{
    uint64_t product = (games_rng_next(rng) >> 32) * bound;
    while ((uint32_t)product < bound && (uint32_t)product < (0U - bound) % bound)
        product = (games_rng_next(rng) >> 32) * bound;
    return (uint32_t)(product >> 32);
}

#endif
