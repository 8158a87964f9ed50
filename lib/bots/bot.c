/* The games_bot handle, which passes each decision to the strategy of its game or to a search. */
#include "bots/bot.h"

#include "base/rng.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

games_bot *games_bot_new(const char *spec, games_error *error)
{
    int level = LEVEL_RANDOM;
    int simulations = 0;
    if (games_level_read(spec, &level, &simulations, error) != GAMES_OK)
        return NULL;
    games_bot *bot = games_allocate(sizeof *bot, error);
    if (bot != NULL) {
        bot->level = (games_level)level;
        bot->simulations = simulations;
    }
    return bot;
}

games_speed games_bot_speed(const games_bot *bot, const games_state *state)
{
    if (bot == NULL || state == NULL)
        return GAMES_SPEED_REFUSED;
    if (bot->level != LEVEL_PERFECT)
        return GAMES_SPEED_QUICK;
    const games_strategy *strategy = state->rules->strategy;
    if (strategy == NULL || strategy->perfect == NULL)
        return GAMES_SPEED_REFUSED;
    return strategy->perfect_speed != NULL ? strategy->perfect_speed(state) : GAMES_SPEED_QUICK;
}

NOINLINE static void forget(games_memory *kept)
{
    if (kept->strategy != NULL && kept->strategy->release != NULL && kept->scratch != NULL)
        kept->strategy->release(kept->scratch);
    free(kept->scratch);
    *kept = (games_memory){0};
}

/* With no room left, the last place is used again. */
static games_memory *memory_for(games_bot *bot, const games_strategy *strategy)
{
    games_memory *kept = bot->memories;
    while (kept < &bot->memories[GAMES_REMEMBERED - 1] && kept->strategy != strategy &&
           kept->strategy != NULL)
        kept++;
    if (kept->strategy != strategy)
        forget(kept);
    kept->strategy = strategy;
    return kept;
}

/* A game from outside is handed a resampled copy, so its bots cannot cheat even by mistake. The
 * built-in ones are tested not to, and save the time. */
static games_status hide_secrets(games_bot *bot, games_decision *decision, int viewer)
{
    const games_state *state = decision->state;
    if (state->rules->shortcuts != NULL)
        return GAMES_OK;
    decision->state = memcpy(&bot->world, state, games_size_of(state->rules));
    return games_state_resample(&bot->world.state, viewer, games_rng_mix(decision->rng.state));
}

games_status games_hand_over(games_bot *bot, games_decision *decision, int viewer)
{
    const games_strategy *strategy = decision->state->rules->strategy;
    void **scratch = &memory_for(bot, strategy)->scratch;
    if (*scratch == NULL && strategy->scratch_size > 0 &&
        (*scratch = calloc(1, strategy->scratch_size)) == NULL)
        return GAMES_ERR_MEMORY;
    decision->scratch = *scratch;
    return hide_secrets(bot, decision, viewer);
}

NOINLINE static games_status search(games_bot *bot, games_decision *decision, games_action *action)
{
    if (bot->search == NULL && (bot->search = games_search_new()) == NULL)
        return GAMES_ERR_MEMORY;
    games_budget budget = bot->level == LEVEL_NORMAL
                              ? games_search_light_budget(decision->legal_count)
                              : games_search_budget(bot->simulations);
    TRY(games_search_run(bot->search, decision, budget));
    *action = games_search_best(bot->search);
    for (size_t i = 0; decision->evaluations != NULL && i < decision->legal_count; i++) {
        games_searched_move move = games_search_move(bot->search, i);
        bool proven = move.proof == GAMES_LENGTH_PROVEN;
        decision->evaluations[i] =
            (games_evaluation){move.action, proven, move.value, proven ? move.length : 0};
    }
    return GAMES_OK;
}

/* NULL if the decision is for a search. */
static inline games_chooser *own_chooser(games_level level, const games_decision *decision)
{
    const games_rules *rules = decision->state->rules;
    const games_strategy *strategy = rules->strategy;
    if (strategy == NULL)
        return NULL;
    if (level == LEVEL_SEARCH &&
        !(SHORTCUT(rules, defies_search) && rules->shortcuts->defies_search(decision->state)))
        return NULL;
    if (level == LEVEL_NORMAL)
        return strategy->normal;
    if (level == LEVEL_PERFECT)
        return strategy->perfect;
    return decision->evaluations == NULL || strategy->evaluates ? strategy->hard : NULL;
}

/* The bot has room for the moves of any game, which spares the checks of games_state_legal(). */
games_decision games_decision_for(games_bot *bot, const games_state *state, uint64_t seed)
{
    size_t count = games_is_over(state) ? 0 : state->rules->legal(state, bot->legal);
    return (games_decision){.state = state,
                            .legal = bot->legal,
                            .legal_count = count,
                            .simulations = bot->simulations,
                            .rng = games_rng_seed(seed, GAMES_RNG_BOT)};
}

games_status games_decide(games_bot *bot, games_decision *decision, games_action *action)
{
    games_chooser *choose = own_chooser(bot->level, decision);
    if (choose == NULL)
        return search(bot, decision, action);
    TRY(games_hand_over(bot, decision, decision->state->to_move));
    games_action choice = GAMES_NO_ACTION;
    TRY(choose(decision, &choice));
    *action = choice;
    return GAMES_OK;
}

FLATTEN games_status games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                                      games_action *action)
{
    if (bot == NULL || state == NULL || action == NULL)
        return GAMES_ERR_ARGUMENT;
    if (games_bot_speed(bot, state) == GAMES_SPEED_REFUSED)
        return GAMES_ERR_UNSOLVABLE;
    games_decision decision = games_decision_for(bot, state, seed);
    if (decision.legal_count == 0)
        return GAMES_ERR_GAME_OVER;
    if (bot->level != LEVEL_RANDOM && decision.legal_count > 1)
        return games_decide(bot, &decision, action);
    const games_strategy *strategy = state->rules->strategy;
    bool is_steered = strategy != NULL && strategy->steer_random != NULL;
    if (is_steered)
        TRY(hide_secrets(bot, &decision, state->to_move));
    *action = is_steered ? strategy->steer_random(&decision) : GAMES_NO_ACTION;
    if (*action == GAMES_NO_ACTION)
        *action = bot->legal[games_rng_below(&decision.rng, (uint32_t)decision.legal_count)];
    return GAMES_OK;
}

void games_bot_free(games_bot *bot)
{
    if (bot == NULL)
        return;
    for (int i = 0; i < GAMES_REMEMBERED; i++)
        forget(&bot->memories[i]);
    games_search_free(bot->search);
    free(bot->evaluations);
    free(bot);
}
