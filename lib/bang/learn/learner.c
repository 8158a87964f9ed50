#include "bang/learn/learner.h"

#include "bang/learn/indexes.h"
#include "bang/learn/observation.h"
#include "bang/rules/engine.h"

static void plan(const games_state *state, games_plan *plan)
{
    bang_plan_observation((const bang_game *)state, plan);
    bang_plan_indexes((const bang_game *)state, plan);
    plan->is_dealt = true;
}

static void play(const games_plan *plan, games_state *state, void *notes, games_action action)
{
    (void)plan, (void)notes;
    bang_apply_legal((bang_game *)state, action, NULL);
}

const games_learner bang_learner = {.plan = plan,
                                    .observe = bang_observe,
                                    .allow = bang_allow,
                                    .action_at = bang_action_at,
                                    .index_of = bang_index_of,
                                    .play = play};
