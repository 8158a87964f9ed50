/* From a seed of the plan to the start of its game. */
#ifndef ARENA_PLAN_DEAL_H
#define ARENA_PLAN_DEAL_H

#include "seating.h"

/* The seed mixed with the salt, from which the deal and the bots' seeds come. */
uint64_t salted(const seating *seats);

/* The caller frees it. For any thread; a run has one plan. */
games_state *deal(const plan *games, const seating *seats);

#endif
