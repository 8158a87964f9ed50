#include "games/bang/setup/options.h"

#include "text/error.h"

enum { PLAYERS, OPEN, SID, ENDING, DODGE_CITY };

static const char *const endings[] = {[BANG_ENDING_DEATH] = "death", [BANG_ENDING_CARD] = "card"};

const games_option_rule bang_option_rules[] = {
    [PLAYERS] = {"players", GAMES_OPTION_INT, "4", .min = BANG_MIN_PLAYERS_NO_SHERIFF,
                 .max = BANG_MAX_PLAYERS},
    [OPEN] = {"open", GAMES_OPTION_BOOL, .default_value = "false"},
    [SID] = {"sid", GAMES_OPTION_BOOL, .default_value = "true"},
    [ENDING] = {"ending", GAMES_OPTION_CHOICE, "card", VALUES(endings)},
    [DODGE_CITY] = {"dodge_city", GAMES_OPTION_BOOL, .default_value = "false"},
};

games_status bang_setup_init_from(bang_setup *setup, const games_setting *settings,
                                  games_error *error)
{
    TRY(bang_setup_init(setup, settings[PLAYERS].number, error));
    setup->open = settings[OPEN].number;
    setup->deals_sid = settings[SID].number;
    setup->ending = (bang_ending)settings[ENDING].number;
    setup->dodge_city = settings[DODGE_CITY].number;
    return GAMES_OK;
}

void bang_settings(const games_state *state, games_setting *settings)
{
    const bang_game *game = (const bang_game *)state;
    settings[PLAYERS].number = state->players;
    settings[OPEN].number = bang_game_is_open(game);
    settings[SID].number = game->deals_sid;
    settings[ENDING].number = game->ending;
    settings[DODGE_CITY].number = game->dodge_city;
}

static games_status read_spec(bang_setup *setup, const char *text, games_error *error)
{
    if (text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    games_spec spec;
    games_setting settings[BANG_OPTIONS];
    TRY(games_spec_parse(&spec, games_span_of(text), error));
    if (!games_span_is(spec.name, "bang"))
        return games_report(error, GAMES_ERR_WRONG_GAME);
    TRY(games_options_read(games_options_of(&bang_rules), &spec, settings, error));
    return bang_setup_init_from(setup, settings, error);
}

bang_setup *bang_setup_new_from_spec(const char *spec, games_error *error)
{
    bang_setup setup;
    return games_keep(read_spec(&setup, spec, error), &setup, sizeof setup, error);
}
