/* A spec starts a game that can be viewed, recorded and played, or a bot that moves legally. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static void check_game(const games_state *state, uint64_t seed)
{
    TEXT_OF(spec, games_state_spec, state);
    games_state *again = games_state_new(spec, seed, NULL);
    TEXT_OF(spec_again, games_state_spec, again);
    REQUIRE(strcmp(spec, spec_again) == 0);
    games_record *record = games_record_new(state, NULL);
    REQUIRE(record != NULL);
    play_on(record);
    check_views(games_record_state(record));
    games_record_free(record);
    games_state_free(again);
    free(spec_again);
    free(spec);
}

/* In tic-tac-toe, no budget makes a bot slow. */
static void check_bot(games_bot *bot, uint64_t seed)
{
    games_state *state = games_state_new("ttt", 0, NULL);
    games_action action;
    games_state_playout(state, seed, 4);
    REQUIRE(games_bot_choose(bot, state, seed, &action) == GAMES_OK);
    REQUIRE(games_state_apply(state, action) == GAMES_OK);
    games_state_free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *spec = as_string(data, size);
    games_error error = stale_error();
    games_state *state = games_state_new(spec, size, &error);
    check_outcome(state, &error);
    if (state != NULL)
        check_game(state, size);

    error = stale_error();
    bang_setup *setup = bang_setup_new_from_spec(spec, &error);
    check_outcome(setup, &error);
    REQUIRE((setup != NULL) == (bang_game_from_state(state) != NULL));
    bang_setup_free(setup);

    error = stale_error();
    games_bot *bot = games_bot_new(spec, &error);
    check_outcome(bot, &error);
    if (bot != NULL)
        check_bot(bot, size);
    games_bot_free(bot);
    games_state_free(state);
    free(spec);
    return 0;
}
