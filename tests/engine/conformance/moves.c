/* What the library makes of a move: short lists, and its parts. */
#include "walk.h"

#include <stdlib.h>
#include <string.h>

static void short_lists_are_prefixes(const position *at)
{
    require_law(at, games_state_legal(at->state, NULL, 0) == at->legal_count);
    size_t capacity = 1 + games_rng_below(at->rng, (uint32_t)at->legal_count + 8);
    games_action *out = malloc((capacity + 1) * sizeof *out);
    out[capacity] = -7;
    size_t count = games_state_legal(at->state, out, capacity);
    size_t written = count < capacity ? count : capacity;
    bool agrees = out[capacity] == -7 && memcmp(out, at->legal, written * sizeof *out) == 0;
    free(out);
    require_law(at, count == at->legal_count && agrees);
}

Test(conformance, a_short_list_gets_the_first_moves_and_the_full_count)
{
    at_every_position(10, short_lists_are_prefixes);
}

static void parts_are_those_of_the_event(const position *at)
{
    static char parts[MAX_TEXT], event[MAX_TEXT];
    for (int attempt = 0; attempt < 30; attempt++) {
        games_action action = games_suspect(at->trial, attempt);
        require_law(at, (games_action_json(at->state, action, NULL, 0) > 0) ==
                            (games_action_name(at->state, action, NULL, 0) > 0));
    }
    if (at->legal_count == 0)
        return;
    games_action action = at->legal[games_rng_below(at->rng, (uint32_t)at->legal_count)];
    games_events *events = games_events_new(NULL);
    assert_ok(games_state_apply_logged(at->spare[0], action, events));
    games_events_json(events, 0, GAMES_EVERYTHING, event, sizeof event);
    games_events_free(events);
    size_t length = games_action_json(at->state, action, parts, sizeof parts);
    require_law(at, (length > strlen("{}")) == (at->state->rules->write_event != NULL));
    require_law(at, parts[0] == '{' && parts[length - 1] == '}');
    parts[length - 1] = '\0';
    require_law(at, strstr(event, parts + 1) != NULL && strstr(parts, "\"ship\"") == NULL);
}

Test(conformance, a_move_has_the_parts_that_its_event_gives)
{
    at_every_position(3, parts_are_those_of_the_event);
}
