/* Snapshots and respelled views become states again, and keys tell positions apart. */
#include "walk.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

static games_state *read_back(const position *at, const char *json, uint64_t seed)
{
    games_error error;
    games_state *state =
        games_state_from_json_among(outside_games, json, strlen(json), seed, &error);
    if (state == NULL)
        cr_assert_fail("%s\n%s\n%s", error.message, json, record_text(at->record));
    return state;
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

/* The view without the two things that a key may forget: the order of Bang!'s discards, and which
 * way a ship of one cell points. */
static json_t *what_a_key_tells(const games_state *state)
{
    static char text[MAX_TEXT];
    games_state_json(state, GAMES_EVERYTHING, text, MAX_TEXT);
    json_t *view = json_loads(text, 0, NULL), *counts = json_object(), *card, *grid, *ship;
    size_t i, j;
    json_array_foreach (json_object_get(view, "discard"), i, card) {
        json_int_t count = json_integer_value(json_object_get(counts, json_string_value(card)));
        json_object_set_new(counts, json_string_value(card), json_integer(count + 1));
    }
    json_object_set_new(view, "discard", counts);
    json_array_foreach (json_object_get(view, "grids"), i, grid) {
        json_array_foreach (json_object_get(grid, "ships"), j, ship) {
            if (json_integer_value(json_object_get(ship, "length")) == 1)
                json_object_del(json_object_get(ship, "position"), "orientation");
        }
    }
    return view;
}

static void keys_tell_positions_apart(const position *at)
{
    if (at->legal_count < 2)
        return;
    size_t first = games_rng_below(at->rng, (uint32_t)at->legal_count - 1);
    for (size_t i = 0; i < 2; i++)
        games_state_apply(at->spare[i], at->legal[first + i]);
    if (games_state_key(at->spare[0], GAMES_EVERYTHING) !=
        games_state_key(at->spare[1], GAMES_EVERYTHING))
        return;
    json_t *views[] = {what_a_key_tells(at->spare[0]), what_a_key_tells(at->spare[1])};
    require_law(at, json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
}

Test(conformance, different_moves_give_different_keys)
{
    at_every_position(5, keys_tell_positions_apart);
}
