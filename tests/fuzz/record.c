/* A record that is read can be viewed, played on, written back, replayed and undone. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static void check_bot_moves(const games_state *state)
{
    games_bot *bot = games_bot_new("normal", NULL);
    games_action action = GAMES_NO_ACTION;
    games_status status = games_bot_choose(bot, state, 0, &action);
    REQUIRE(status == GAMES_OK || status == GAMES_ERR_GAME_OVER);
    REQUIRE(games_state_check(state, action) == status);
    games_bot_free(bot);
}

static void check_record(games_record *record)
{
    size_t moves = games_record_moves(record);
    const games_state *state = games_record_state(record);
    games_state *as_read = games_record_replay(record, moves, NULL);
    REQUIRE(games_state_equal(as_read, state));
    check_views(state);
    check_bot_moves(state);

    play_on(record);
    check_round_trip(record);
    TEXT_OF(events, games_events_json, games_record_events(record), 0, GAMES_NOBODY);
    check_json(events);
    REQUIRE(games_record_undo(record, games_record_moves(record) - moves) == GAMES_OK);
    REQUIRE(games_state_equal(as_read, state));
    free(events);
    games_state_free(as_read);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    games_error error = stale_error();
    games_record *record = games_record_parse((const char *)data, size, &error);
    check_outcome(record, &error);
    if (record != NULL)
        check_record(record);
    else
        REQUIRE(error.line > 0 && (size_t)error.line <= size + 1);
    games_record_free(record);
    return 0;
}
