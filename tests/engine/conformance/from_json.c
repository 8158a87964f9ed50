/* Views and snapshots become states again, and keys go by the view. */
#include "walk.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

static games_state *read_back(const position *at, const char *json, uint64_t seed)
{
    games_error error;
    games_state *state = games_state_from_json(json, strlen(json), seed, &error);
    if (state == NULL)
        cr_assert_fail("%s\n%s\n%s", error.message, json, record_text(at->record));
    return state;
}

static void every_view_gives_a_state(const position *at)
{
    static char view[MAX_TEXT], again[MAX_TEXT];
    for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(at->state); viewer++) {
        uint64_t seed = games_rng_next(at->rng);
        require_law(at, games_state_json(at->state, viewer, view, MAX_TEXT) < MAX_TEXT);
        games_state *state = read_back(at, view, seed);
        games_state_json(state, viewer, again, MAX_TEXT);
        require_law(at, strcmp(view, again) == 0);
        require_law(at, games_state_key(state, viewer) == games_state_key(at->state, viewer));
        games_state_copy(at->spare[0], at->state);
        require_law(at, games_state_resample(at->spare[0], viewer, seed) == GAMES_OK);
        require_law(at, viewer == GAMES_EVERYTHING || games_state_equal(state, at->spare[0]));
        games_state_free(state);
    }
}

Test(conformance, a_view_gives_the_state_that_resampling_gives_with_the_same_view_and_key)
{
    at_every_position(1, every_view_gives_a_state);
}

static void the_snapshot_gives_an_equal_state(const position *at)
{
    static char snapshot[MAX_TEXT];
    require_law(at, games_state_snapshot(at->state, snapshot, MAX_TEXT) < MAX_TEXT);
    games_state *state = read_back(at, snapshot, games_rng_next(at->rng));
    require_law(at, games_state_equal(state, at->state));
    games_state_free(state);
}

Test(conformance, a_snapshot_gives_an_equal_state)
{
    at_every_position(2, the_snapshot_gives_an_equal_state);
}

static void any_spelling_gives_the_same_state(const position *at)
{
    static char view[MAX_TEXT];
    if (games_record_moves(at->record) % 8 != 0)
        return;
    games_state_json(at->state, 0, view, MAX_TEXT);
    json_t *tree = json_loads(view, 0, NULL);
    json_object_set_new(tree, "from a later version", json_pack("[{sf}]", "moves", -1e-9));
    char *respelled =
        json_dumps(tree, JSON_SORT_KEYS | JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_ESCAPE_SLASH);
    games_state *states[] = {read_back(at, view, 7), read_back(at, respelled, 7)};
    require_law(at, games_state_equal(states[0], states[1]));
    games_state_free(states[0]);
    games_state_free(states[1]);
    free(respelled);
    json_decref(tree);
}

Test(conformance, key_order_spacing_escapes_and_unknown_fields_play_no_part)
{
    at_every_position(1, any_spelling_gives_the_same_state);
}

/* Another move leads to another position, unless it leaves the same view. */
static void keys_tell_positions_apart(const position *at)
{
    static char views[2][MAX_TEXT];
    if (at->legal_count < 2)
        return;
    for (size_t i = 0; i < 2; i++) {
        games_state_apply(at->spare[i], at->legal[i * (at->legal_count - 1)]);
        games_state_json(at->spare[i], GAMES_EVERYTHING, views[i], MAX_TEXT);
    }
    bool same_key = games_state_key(at->spare[0], GAMES_EVERYTHING) ==
                    games_state_key(at->spare[1], GAMES_EVERYTHING);
    require_law(at, same_key == (strcmp(views[0], views[1]) == 0) ||
                        /* The same cards may lie in another order in Bang!'s discards, and a ship
                           of one cell has no way. */
                        (same_key && strlen(views[0]) == strlen(views[1])));
}

Test(conformance, different_moves_give_different_keys)
{
    at_every_position(1, keys_tell_positions_apart);
}
