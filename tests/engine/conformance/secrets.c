/* Which moves of the built-in games are secret. */
#include "walk.h"

#include <jansson.h>

static json_t *events_of_move(games_state *state, games_action action, int viewer)
{
    static char text[MAX_TEXT];
    games_events *events = games_events_new(NULL);
    assert_ok(games_state_apply_logged(state, action, events));
    games_events_json(events, 0, viewer, text, sizeof text);
    games_events_free(events);
    json_t *parsed = json_loads(text, 0, NULL);
    if (json_array_size(parsed) == 0)
        cr_assert_fail("a move gave no list of events: %s", text);
    return parsed;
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
        require_law(at, json_is_null(json_object_get(json_array_get(seen, 0), "move")) ==
                            (outsider && is_private_move(at->state, move)));
        json_decref(seen);
    }
}

Test(conformance, a_placement_and_a_returned_card_are_the_only_moves_hidden_from_others)
{
    at_every_position(4, private_moves_stay_private);
}
