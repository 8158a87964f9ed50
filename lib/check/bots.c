/* The law of a game's own bots: they choose a legal move, and cannot see through their view. */
#include "check/laws.h"

#include <games/extras.h>

static void compare_choices(games_trial *trial, int level, const games_state *world)
{
    /* A new bot on one side, so that what the other has cached cannot count either. */
    games_error error;
    games_bot *newcomer = games_bot_new(games_trial_bots[level], &error);
    uint64_t seed = games_rng_next(&trial->rng);
    games_action real = GAMES_NO_ACTION, imagined = GAMES_NO_ACTION;
    games_had_memory(trial, error.status);
    games_had_memory(trial, games_bot_choose(trial->bots[level], trial->state, seed, &real));
    games_had_memory(trial, games_bot_choose(newcomer, world, seed, &imagined));
    games_bot_free(newcomer);
    games_demand(trial, games_state_check(trial->state, real) == GAMES_OK,
                 "The bot '%s' chooses no legal move. Have `strategy` pick from the decision's "
                 "`legal`.",
                 games_trial_bots[level]);
    games_demand(trial, real == imagined,
                 "The bot '%s' plays '%s' here, and then '%s' for the same view and seed. A choice "
                 "must depend on the seat's view and the decision's `rng` alone: not on a secret, "
                 "rand() or `scratch`.",
                 games_trial_bots[level], MOVE_NAME(trial, real), MOVE_NAME(trial, imagined));
    trial->effort += 200;
}

void games_law_bots(games_trial *trial)
{
    games_strategy own =
        trial->rules->strategy != NULL ? *trial->rules->strategy : (games_strategy){0};
    if (trial->legal_count == 0)
        return;
    const games_state *world =
        games_other_world(trial, 0, trial->state->to_move, games_rng_next(&trial->rng));
    trial->comparisons += !games_state_equal(world, trial->state);
    bool is_own[GAMES_TRIAL_BOTS] = {own.steer_random != NULL, own.normal != NULL,
                                     own.hard != NULL};
    for (int level = 0; level < GAMES_TRIAL_BOTS; level++)
        if (is_own[level] | trial->tries_every_bot)
            compare_choices(trial, level, world);
}
