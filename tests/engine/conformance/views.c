/* Views as the library writes them: another parser reads them, they agree with the state, and they
 * are safe to print. */
#include "walk.h"

#include <jansson.h>

#include <string.h>

static void check_common_fields(const position *at, const json_t *view, int viewer)
{
    int to_move = games_state_to_move(at->state);
    const json_t *seat = json_object_get(view, "to_move");
    const char *game = json_string_value(json_object_get(view, "game"));
    require_law(at, game != NULL && strcmp(game, games_state_game(at->state)) == 0);
    require_law(at,
                to_move == GAMES_NOBODY ? json_is_null(seat) : json_integer_value(seat) == to_move);
    require_law(at, json_is_true(json_object_get(view, "over")) == (to_move == GAMES_NOBODY));
    bool sees_moves = viewer == to_move || viewer == GAMES_EVERYTHING;
    require_law(at, json_array_size(json_object_get(view, "legal")) ==
                        (sees_moves ? at->legal_count : 0));
    for (int each = 0; to_move != GAMES_NOBODY && each < games_state_players(at->state); each++)
        require_law(at, games_state_score(at->state, each) == 0);
    size_t winners = 0;
    for (int each = 0; each < games_state_players(at->state); each++)
        if (games_state_score(at->state, each) == 1)
            require_law(at, json_integer_value(json_array_get(json_object_get(view, "winners"),
                                                              winners++)) == each);
    require_law(at, json_array_size(json_object_get(view, "winners")) == winners);
    require_law(at, json_object_get(view, "seed") == NULL);
}

static void json_parses(const position *at)
{
    static char text[MAX_TEXT];
    size_t played = games_record_moves(at->record);
    size_t first = played > 0 ? games_record_event_count(at->record, played - 1) : 0;
    for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(at->state); viewer++) {
        games_state_json(at->state, viewer, text, sizeof text);
        json_t *view = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        require_law(at, json_is_object(view));
        check_common_fields(at, view, viewer);
        json_decref(view);

        games_events_json(games_record_events(at->record), first, viewer, text, sizeof text);
        json_t *events = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        require_law(at, json_is_array(events));
        require_law(at, played == 0 || json_object_get(json_array_get(events, 0), "move") != NULL);
        json_decref(events);
    }
}

Test(conformance, views_and_events_parse_as_json_and_have_the_common_fields)
{
    at_every_position(2, json_parses);
}

static void views_are_printable(const position *at)
{
    static char text[MAX_TEXT];
    size_t json = games_state_json(at->state, GAMES_EVERYTHING, text, MAX_TEXT / 2);
    require_law(at, json > 0 && json < MAX_TEXT / 2);
    require_law(at, games_state_text(at->state, GAMES_EVERYTHING, text + json, MAX_TEXT / 2) > 0);
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        require_law(at, (*byte >= ' ' && *byte != 0x7f) || *byte == '\n');
        require_law(at, byte[0] != 0xc2 || byte[1] >= 0xa0);
    }
}

Test(conformance, no_view_holds_a_raw_control_character)
{
    at_every_position(2, views_are_printable);
}
