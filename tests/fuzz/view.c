/* JSON that gives a state gives one that can be viewed, snapped, played on and recorded. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static void check_snapshot(const games_state *state)
{
    TEXT_OF(snapshot, games_state_snapshot, state);
    games_state *copy = games_state_from_json(snapshot, snapshot_length, 0, NULL);
    REQUIRE(games_state_equal(copy, state));
    games_state_free(copy);
    free(snapshot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    games_error error = stale_error();
    games_state *state = games_state_from_json((const char *)data, size, size, &error);
    check_outcome(state, &error);
    if (state == NULL)
        return 0;
    games_record_free(games_record_new(state, NULL));
    check_views(state);
    check_snapshot(state);
    games_state_playout(state, size, 20);
    check_snapshot(state);
    games_state_free(state);
    return 0;
}
