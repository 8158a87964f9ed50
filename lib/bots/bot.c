/* The games_bot handle, which passes each decision to the strategy of its game. */
#include <games/bot.h>

#include "bots/levels.h"
#include "bots/strategy.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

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
    if (kept->scratch != NULL && kept->strategy->release != NULL)
        kept->strategy->release(kept->scratch);
    free(kept->scratch);
    *kept = (memory){NULL};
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

static games_status think(games_bot *bot, games_decision *decision, games_action *action)
{
    const games_strategy *strategy = decision->state->rules->strategy;
    void **scratch = &memory_for(bot, strategy)->scratch;
    if (*scratch == NULL && strategy->scratch_size > 0 &&
        (*scratch = calloc(1, strategy->scratch_size)) == NULL)
        return GAMES_ERR_MEMORY;
    decision->scratch = *scratch;
    games_action choice = GAMES_NO_ACTION;
    games_chooser *choose = bot->level == LEVEL_HARD ? strategy->hard : strategy->normal;
    TRY(choose(decision, &choice));
    *action = choice;
    return GAMES_OK;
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
        state->rules->strategy != NULL ? state->rules->strategy : &(games_strategy){NULL};
    if (bot->level != LEVEL_RANDOM && strategy->normal != NULL && decision.legal_count > 1)
        return think(bot, &decision, action);
    *action = strategy->steer_random != NULL ? strategy->steer_random(&decision) : GAMES_NO_ACTION;
    if (*action == GAMES_NO_ACTION)
        *action = bot->legal[games_rng_below(&decision.rng, (uint32_t)decision.legal_count)];
    return GAMES_OK;
}

void games_bot_free(games_bot *bot)
{
    for (int i = 0; bot != NULL && i < GAMES_REMEMBERED; i++)
        forget(&bot->memories[i]);
    free(bot);
}
