/* The law of a bot's advice: it is well formed, agrees with the bot's choice, and cannot see
 * through the view. */
#include "check/laws.h"

#include <games/extras.h>

#include <string.h>

enum { HARD = 2, COMPARED = 64 };

static bool are_alike(games_evaluation a, games_evaluation b)
{
    return a.action == b.action && a.proven == b.proven && a.value == b.value &&
           a.ends_in == b.ends_in;
}

static void demand_same_text(games_trial *trial, const char *entry, int viewer)
{
    games_demand(trial, strcmp(trial->text[0], trial->text[1]) == 0,
                 "The bot's `%s` tells %s something else when only a secret differs. It must "
                 "depend on the view and the decision's `rng` alone.",
                 entry, games_viewer_name(viewer));
}

static void compare_evaluations(games_trial *trial, games_bot *bot, bool is_its_own)
{
    uint64_t seed = games_rng_next(&trial->rng);
    int seat = trial->state->to_move;
    const games_state *states[] = {trial->state, games_other_world(trial, 0, seat, ~seed)};
    games_evaluation moves[2][COMPARED];
    games_action choice = GAMES_NO_ACTION;
    size_t count = 0;
    for (int i = 0; i < 2; i++) {
        games_status status = games_bot_evaluate(bot, states[i], seed, moves[i], COMPARED, &count);
        if (!games_had_memory(trial, status) ||
            !games_demand(trial, status == GAMES_OK, "The bot fails to evaluate: %s.",
                          games_status_message(status)))
            return;
        games_bot_reason(bot, states[i], moves[i], seed, NULL, trial->text[i], GAMES_TRIAL_TEXT);
    }
    games_had_memory(trial, games_bot_choose(bot, trial->state, seed, &choice));
    games_demand(
        trial, !is_its_own || choice == moves[0][0].action,
        "`hard` plays '%s', but '%s' when it is asked for values too. It must choose alike.",
        MOVE_NAME(trial, choice), MOVE_NAME(trial, moves[0][0].action));
    for (size_t i = 0; i < count && i < COMPARED; i++) {
        games_evaluation move = moves[0][i];
        games_demand(trial,
                     move.value >= -1 && move.value <= moves[0][0].value && move.value <= 1 &&
                         move.ends_in >= move.proven,
                     "The evaluation of '%s' is out of bounds. A value is from -1 to 1, none is "
                     "proven above that of the choice, and a proven move ends in 1 or more.",
                     MOVE_NAME(trial, move.action));
        games_demand(trial, are_alike(move, moves[1][i]),
                     "The evaluation of '%s' changes for the same view and seed. It must not "
                     "depend on a secret, rand() or `scratch`.",
                     MOVE_NAME(trial, move.action));
    }
    demand_same_text(trial, "reason", seat);
}

static void compare_beliefs(games_trial *trial, games_bot *bot)
{
    uint64_t seed = games_rng_next(&trial->rng);
    int viewer = (int)games_rng_below(&trial->rng, (uint32_t)trial->players + 1) - 1;
    games_state *worlds[] = {games_spare(trial, 0, trial->state),
                             games_other_world(trial, 1, viewer, ~seed)};
    for (int i = 0; i < 2; i++) {
        size_t length =
            games_bot_beliefs(bot, worlds[i], viewer, seed, trial->text[i], GAMES_TRIAL_TEXT);
        games_had_memory(trial, length > 0 ? GAMES_OK : GAMES_ERR_MEMORY);
        games_had_memory(trial, games_bot_imagine(bot, worlds[i], viewer, seed));
    }
    demand_same_text(trial, "believe", viewer);
    games_demand(trial, games_is_json(trial, trial->text[0]),
                 "`believe` spoils the JSON: %.200s. Use games_write_chance().", trial->text[0]);
    games_state_json(trial->state, viewer, trial->text[0], GAMES_TRIAL_TEXT);
    games_state_json(worlds[0], viewer, trial->text[1], GAMES_TRIAL_TEXT);
    games_demand(trial,
                 games_state_equal(worlds[0], worlds[1]) &&
                     strcmp(trial->text[0], trial->text[1]) == 0,
                 "The bot's `imagine` must keep the view of %s, and depend on no secret.",
                 games_viewer_name(viewer));
}

void games_law_advice(games_trial *trial)
{
    games_strategy own =
        trial->rules->strategy != NULL ? *trial->rules->strategy : (games_strategy){0};
    if (trial->legal_count > 0 && (own.evaluates || own.reason != NULL || trial->tries_every_bot))
        compare_evaluations(trial, trial->bots[HARD], own.evaluates || own.hard == NULL);
    if (own.believe != NULL || own.imagine != NULL || trial->tries_every_bot)
        compare_beliefs(trial, trial->bots[HARD]);
}
