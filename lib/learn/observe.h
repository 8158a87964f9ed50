/* The indexes of a single state, for a caller that keeps its plan, which can be slow to make. */
#ifndef LIB_LEARN_OBSERVE_H
#define LIB_LEARN_OBSERVE_H

#include "learn/learner.h"

/* An empty one for NULL. */
games_plan games_plan_of(const games_state *state);

/* Fills a set of GAMES_BIT_BYTES(plan->index_count) with the legal indexes. */
void games_plan_allow(const games_plan *plan, const games_state *state, uint8_t *legal);

/* games_index_to_action(). */
games_status games_plan_action(const games_plan *plan, const games_state *state, int32_t index,
                               games_action *action);

#endif
