#include "bots/levels.h"

#include "text/error.h"

static const games_option_rule budget = {.name = "simulations",
                                         .type = GAMES_OPTION_INT,
                                         .default_value = "",
                                         .min = 1,
                                         .max = 10000000};

const char *const games_level_names[] = {[LEVEL_RANDOM] = "random",
                                         [LEVEL_NORMAL] = "normal",
                                         [LEVEL_HARD] = "hard",
                                         [LEVEL_SEARCH] = "search",
                                         [LEVEL_PERFECT] = "perfect"};

const games_options games_level_options[GAMES_LEVELS] = {
    [LEVEL_HARD] = {&budget, 1}, [LEVEL_SEARCH] = {&budget, 1}};

games_status games_level_read(const char *text, int *level, int *simulations, games_error *error)
{
    if (text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    games_spec spec;
    games_setting setting = {0};
    TRY(games_spec_parse(&spec, games_span_of(text), error));
    TRY(games_choose(spec.name, games_level_names, GAMES_LEVELS, level, GAMES_ERR_UNKNOWN_NAME,
                     "error.unknown_bot", "", error));
    TRY(games_options_read(games_level_options[*level], &spec, &setting, error));
    *simulations = setting.number;
    return GAMES_OK;
}
