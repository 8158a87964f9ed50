/* From a seed of the plan to the start of its game. */
#ifndef ARENA_DEAL_H
#define ARENA_DEAL_H

#include "plan.h"

/* What the deal and the bots get in the seed's place. */
uint64_t salted(const plan *games, uint64_t seed);

/* The caller frees it. */
games_state *deal(const plan *games, uint64_t seed);

#endif
