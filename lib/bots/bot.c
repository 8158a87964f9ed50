/* The games_bot handle, which passes each decision to the strategy of its game. */
#include <games/bot.h>

#include "bots/levels.h"
#include "bots/strategy.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

static const games_strategy *const strategies[] = {EACH_GAME(LIST_PART, strategy)};

struct games_bot {
    games_level level;
    int simulations;
    void *scratch[COUNT_OF(strategies)];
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

static games_status think(games_bot *bot, games_decision *decision, games_action *action)
{
    const games_strategy *strategy = strategies[decision->state->game];
    void **scratch = &bot->scratch[decision->state->game];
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
    const games_strategy *strategy = strategies[state->game];
    if (bot->level != LEVEL_RANDOM && strategy->normal != NULL && decision.legal_count > 1)
        return think(bot, &decision, action);
    *action = strategy->steer_random != NULL ? strategy->steer_random(&decision) : GAMES_NO_ACTION;
    if (*action == GAMES_NO_ACTION)
        *action = bot->legal[games_rng_below(&decision.rng, (uint32_t)decision.legal_count)];
    return GAMES_OK;
}

void games_bot_free(games_bot *bot)
{
    for (size_t game = 0; bot != NULL && game < COUNT_OF(strategies); game++) {
        if (bot->scratch[game] != NULL && strategies[game]->release != NULL)
            strategies[game]->release(bot->scratch[game]);
        free(bot->scratch[game]);
    }
    free(bot);
}
