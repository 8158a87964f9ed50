/* Building the key of a position. */
#ifndef LIB_BASE_HASH_H
#define LIB_BASE_HASH_H

#include "base/rng.h"

/* The hash of a list with one more value. For a set, add up the hashes of its members. */
static inline uint64_t games_hash(uint64_t so_far, uint64_t value)
{
    return games_rng_mix(so_far * 0x9e3779b97f4a7c15U + value + 1);
}

#endif
