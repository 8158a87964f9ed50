/* The games_bot handle, which passes each decision to the strategy of its game. */
#include <games/bot.h>

#include "core/error.h"
#include "core/game.h"
#include "core/rng.h"
#include "core/spec.h"

#include <games/state.h>

#include <stdlib.h>

struct games_bot {
    games_action legal[GAMES_MAX_LEGAL];
};

static games_status read_spec(const char *text, games_error *error)
{
    static const char *const levels[] = {"random", "normal", "hard"};
    games_spec spec;
    int level;
    if (text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    TRY(games_spec_parse(&spec, games_span_of(text), error));
    TRY(games_spec_choose(spec.name, "bot", levels, COUNT_OF(levels), &level,
                          GAMES_ERR_UNKNOWN_NAME, error));
    return games_spec_allow(&spec, NULL, 0, error);
}

games_bot *games_bot_new(const char *spec, games_error *error)
{
    return read_spec(spec, error) == GAMES_OK ? games_allocate(sizeof(games_bot), error) : NULL;
}

games_status games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                              games_action *action)
{
    if (bot == NULL || state == NULL || action == NULL)
        return GAMES_ERR_ARGUMENT;
    size_t count = games_state_legal(state, bot->legal, GAMES_MAX_LEGAL);
    if (count == 0)
        return GAMES_ERR_GAME_OVER;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_BOT);
    *action = bot->legal[games_rng_below(&rng, (uint32_t)count)];
    return GAMES_OK;
}

void games_bot_free(games_bot *bot)
{
    free(bot);
}
