/* The laws of hidden information. A secret that reaches a view makes that view change when the
 * secrets are dealt afresh, and so breaks the first law here. */
#include "walk.h"

#include <jansson.h>

#include <string.h>

enum { LONG_GAME = 20000 };

static void resample(const position *at, games_state *state, int viewer, uint64_t seed)
{
    require_law(at, games_state_resample(state, viewer, seed) == GAMES_OK);
}

static bool look_alike(const games_state *a, const games_state *b, int viewer)
{
    static char view_a[MAX_TEXT], view_b[MAX_TEXT];
    whole_view(a, viewer, view_a);
    whole_view(b, viewer, view_b);
    return strcmp(view_a, view_b) == 0;
}

static void the_view_is_kept(const position *at)
{
    for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(at->state); viewer++) {
        games_state *world = at->spare[0];
        assert_ok(games_state_copy(world, at->state));
        resample(at, world, viewer, games_rng_next(at->rng));
        require_law(at, look_alike(world, at->state, viewer));
        for (int move = 0; move < LONG_GAME && games_state_to_move(world) != GAMES_NOBODY; move++)
            require_law(at, games_state_apply(world, random_legal(world, at->rng)) == GAMES_OK);
        require_law(at, games_state_to_move(world) == GAMES_NOBODY);
    }
}

Test(conformance, resampling_keeps_the_view_and_the_game_can_be_finished)
{
    at_every_position(4, the_view_is_kept);
}

static void old_secrets_leave_no_trace(const position *at)
{
    for (int viewer = GAMES_NOBODY; viewer < games_state_players(at->state); viewer++) {
        assert_ok(games_state_copy(at->spare[0], at->state));
        assert_ok(games_state_copy(at->spare[1], at->state));
        resample(at, at->spare[1], viewer, games_rng_next(at->rng));
        uint64_t seed = games_rng_next(at->rng);
        resample(at, at->spare[0], viewer, seed);
        resample(at, at->spare[1], viewer, seed);
        require_law(at, games_state_equal(at->spare[0], at->spare[1]));
    }
}

Test(conformance, resampling_does_not_depend_on_the_secrets_before)
{
    at_every_position(8, old_secrets_leave_no_trace);
}

static json_t *events_of_move(games_state *state, games_action action, int viewer)
{
    static char text[MAX_TEXT];
    games_events *events = games_events_new(NULL);
    assert_ok(games_state_apply_logged(state, action, events));
    games_events_json(events, 0, viewer, text, sizeof text);
    games_events_free(events);
    /* A shuffle takes the flipped cards, which all have seen, back out of the view. */
    if (strstr(text, "\"shuffle\"") != NULL)
        return NULL;
    json_t *parsed = json_loads(text, 0, NULL);
    if (json_array_size(parsed) == 0)
        cr_assert_fail("a move gave no list of events: %s", text);
    return parsed;
}

/* Order aside, since a sorted hand does not show which of two cards was drawn first. */
static bool has_all_of(const json_t *events, const json_t *others)
{
    size_t found = 0;
    for (size_t i = 0; i < json_array_size(others); i++) {
        size_t k = 0;
        while (k < json_array_size(events) &&
               !json_equal(json_array_get(events, k), json_array_get(others, i)))
            k++;
        found += k < json_array_size(events);
    }
    return found == json_array_size(events) && found == json_array_size(others);
}

static int comparisons;

/* If two worlds look alike to a viewer before a move and after it, its events must too. */
static void events_show_no_more_than_views(const position *at)
{
    for (int viewer = GAMES_NOBODY; at->legal_count > 0 && viewer < games_state_players(at->state);
         viewer++) {
        games_state *real = at->spare[0], *other = at->spare[1];
        assert_ok(games_state_copy(real, at->state));
        assert_ok(games_state_copy(other, at->state));
        resample(at, other, viewer, games_rng_next(at->rng));
        games_action move = random_legal(real, at->rng);
        json_t *seen = events_of_move(real, move, viewer);
        bool hidden = json_is_null(json_object_get(json_array_get(seen, 0), "move"));
        if (hidden)
            move = random_legal(other, at->rng);
        /* The mover may lack that card in the other world. */
        bool possible = games_state_check(other, move) == GAMES_OK;
        json_t *seen_there = possible ? events_of_move(other, move, viewer) : NULL;
        if (seen != NULL && seen_there != NULL && look_alike(real, other, viewer)) {
            require_law(at, has_all_of(seen, seen_there));
            comparisons += !games_state_equal(real, other);
        }
        json_decref(seen);
        json_decref(seen_there);
    }
}

Test(conformance, no_event_depends_on_what_the_view_hides)
{
    at_every_position(4, events_show_no_more_than_views);
    cr_assert_gt(comparisons, 2000);
}

static bool is_private_move(const games_state *before, games_action action)
{
    const bang_game *bang = bang_game_from_const_state(before);
    bang_move in_bang;
    bs_move at_sea;
    if (bang != NULL && bang_move_from_action(action, &in_bang) == GAMES_OK)
        return in_bang.verb == BANG_VERB_RETURN && !bang_game_is_open(bang);
    return bs_game_from_const_state(before) != NULL &&
           bs_move_from_action(action, &at_sea) == GAMES_OK && at_sea.verb == BS_PLACE;
}

static void private_moves_stay_private(const position *at)
{
    for (int viewer = GAMES_EVERYTHING;
         at->legal_count > 0 && viewer < games_state_players(at->state); viewer++) {
        games_action move = random_legal(at->state, at->rng);
        assert_ok(games_state_copy(at->spare[0], at->state));
        json_t *seen = events_of_move(at->spare[0], move, viewer);
        bool outsider = viewer != GAMES_EVERYTHING && viewer != games_state_to_move(at->state);
        if (seen != NULL)
            require_law(at, json_is_null(json_object_get(json_array_get(seen, 0), "move")) ==
                                (outsider && is_private_move(at->state, move)));
        json_decref(seen);
    }
}

Test(conformance, a_placement_and_a_returned_card_are_the_only_moves_hidden_from_others)
{
    at_every_position(4, private_moves_stay_private);
}
