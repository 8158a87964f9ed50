/* The games_bot handle, which passes each decision to the strategy of its game or to a search. */
#include <games/bot.h>

#include "base/rng.h"
#include "bots/levels.h"
#include "bots/search.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum { GAMES_REMEMBERED = 8 };

/* What a bot keeps between its decisions in one game. */
typedef struct memory {
    const games_strategy *strategy;
    void *scratch;
} memory;

struct games_bot {
    games_level level;
    int simulations;
    memory memories[GAMES_REMEMBERED];
    games_search *search; /* NULL until it is needed. */
    games_state_room world;
    games_action legal[GAMES_MAX_LEGAL];
};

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

static void forget(memory *kept)
{
    if (kept->strategy != NULL && kept->strategy->release != NULL && kept->scratch != NULL)
        kept->strategy->release(kept->scratch);
    free(kept->scratch);
    *kept = (memory){0};
}

/* With no room left, the last place is used again. */
static memory *memory_for(games_bot *bot, const games_strategy *strategy)
{
    memory *kept = bot->memories;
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
static games_status hide_secrets(games_bot *bot, games_decision *decision)
{
    const games_state *state = decision->state;
    if (state->rules->shortcuts != NULL)
        return GAMES_OK;
    decision->state = memcpy(&bot->world, state, games_size_of(state->rules));
    return games_state_resample(&bot->world.state, state->to_move,
                                games_rng_mix(decision->rng.state));
}

static games_status think(games_bot *bot, const games_strategy *strategy, games_chooser *choose,
                          games_decision *decision, games_action *action)
{
    void **scratch = &memory_for(bot, strategy)->scratch;
    if (*scratch == NULL && strategy->scratch_size > 0 &&
        (*scratch = calloc(1, strategy->scratch_size)) == NULL)
        return GAMES_ERR_MEMORY;
    decision->scratch = *scratch;
    TRY(hide_secrets(bot, decision));
    games_action choice = GAMES_NO_ACTION;
    TRY(choose(decision, &choice));
    *action = choice;
    return GAMES_OK;
}

static games_status search(games_bot *bot, games_decision *decision, games_action *action)
{
    if (bot->search == NULL && (bot->search = games_search_new()) == NULL)
        return GAMES_ERR_MEMORY;
    games_budget budget = bot->level == LEVEL_NORMAL
                              ? games_search_light_budget(decision->legal_count)
                              : games_search_budget(bot->simulations);
    TRY(games_search_run(bot->search, decision, budget));
    *action = games_search_best(bot->search);
    return GAMES_OK;
}

/* NULL if the decision is for a search. */
static games_chooser *own_chooser(const games_strategy *strategy, games_level level,
                                  const games_state *state)
{
    if (level != LEVEL_SEARCH)
        return level == LEVEL_HARD ? strategy->hard : strategy->normal;
    bool defies =
        SHORTCUT(state->rules, defies_search) && state->rules->shortcuts->defies_search(state);
    return defies ? strategy->normal : NULL;
}

games_status games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                              games_action *action)
{
    if (bot == NULL || state == NULL || action == NULL)
        return GAMES_ERR_ARGUMENT;
    games_decision decision = {.state = state,
                               .legal = bot->legal,
                               .legal_count = games_state_legal(state, bot->legal, GAMES_MAX_LEGAL),
                               .simulations = bot->simulations,
                               .rng = games_rng_seed(seed, GAMES_RNG_BOT)};
    if (decision.legal_count == 0)
        return GAMES_ERR_GAME_OVER;
    const games_strategy *strategy =
        state->rules->strategy != NULL ? state->rules->strategy : &(games_strategy){0};
    if (bot->level != LEVEL_RANDOM && decision.legal_count > 1) {
        games_chooser *own = own_chooser(strategy, bot->level, state);
        return own != NULL ? think(bot, strategy, own, &decision, action)
                           : search(bot, &decision, action);
    }
    if (strategy->steer_random != NULL)
        TRY(hide_secrets(bot, &decision));
    *action = strategy->steer_random != NULL ? strategy->steer_random(&decision) : GAMES_NO_ACTION;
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
    free(bot);
}
