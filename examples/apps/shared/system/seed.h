/* Seeds: the library has no randomness of its own. */
#ifndef SHARED_SYSTEM_SEED_H
#define SHARED_SYSTEM_SEED_H

#include <stdint.h>

/* From the system's secure generator. */
uint64_t secure_seed(void);

/* The `index`th of a family of seeds that look unrelated to `seed` and to each other. */
uint64_t derived_seed(uint64_t seed, uint64_t index);

#endif
