#include "learn/learner.h"

games_action games_index_as_action(const games_plan *plan, const games_state *state, int32_t index)
{
    (void)plan, (void)state;
    return index;
}

int32_t games_action_as_index(const games_plan *plan, const games_state *state, games_action action)
{
    (void)plan, (void)state;
    return action;
}
