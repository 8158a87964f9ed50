/* The laws of moves, copies and records. */
#include "walk.h"

#include <stdlib.h>
#include <string.h>

static bool is_listed(const position *at, games_action action, size_t among_first)
{
    for (size_t i = 0; i < among_first; i++)
        if (at->legal[i] == action)
            return true;
    return false;
}

static void legal_moves_apply(const position *at)
{
    bool over = games_state_to_move(at->state) == GAMES_NOBODY;
    require_law(at, over == (at->legal_count == 0));
    require_law(at, at->legal_count <= games_state_max_legal(at->state));
    for (size_t i = 0; i < at->legal_count; i++) {
        require_law(at, !is_listed(at, at->legal[i], i));
        assert_ok(games_state_copy(at->spare[0], at->state));
        require_law(at, games_state_check(at->state, at->legal[i]) == GAMES_OK);
        require_law(at, games_state_apply(at->spare[0], at->legal[i]) == GAMES_OK);
        require_law(at, games_state_moves(at->spare[0]) == games_state_moves(at->state) + 1);
    }
    for (int seat = 0; !over && seat < games_state_players(at->state); seat++)
        require_law(at, games_state_score(at->state, seat) == 0);
}

Test(conformance, each_legal_move_is_listed_once_and_applies)
{
    at_every_position(10, legal_moves_apply);
}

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

/* Arbitrary integers, near misses of legal moves, and moves from earlier in the game. */
static games_action suspect(const position *at, int attempt)
{
    static const games_action extremes[] = {INT32_MIN, INT32_MAX, -1, 0};
    uint32_t bits = (uint32_t)games_rng_next(at->rng);
    size_t played = games_record_moves(at->record);
    if (attempt < 4)
        return extremes[attempt];
    if (attempt % 3 == 0 && at->legal_count > 0)
        return (games_action)((uint32_t)at->legal[bits % at->legal_count] ^ 1U << (bits >> 27));
    if (attempt % 3 == 1 && played > 0)
        return games_record_action(at->record, bits % played);
    return (games_action)(bits >> bits % 32);
}

static void others_are_refused(const position *at)
{
    games_events *events = games_events_new(NULL);
    for (int attempt = 0; attempt < 60; attempt++) {
        games_action action = suspect(at, attempt);
        if (is_listed(at, action, at->legal_count))
            continue;
        games_status why = games_state_check(at->state, action);
        require_law(at, why != GAMES_OK && games_state_apply(at->spare[0], action) == why);
        require_law(at, games_state_apply_logged(at->spare[0], action, events) == why);
        require_law(at, games_state_equal(at->spare[0], at->state));
        require_law(at, games_events_count(events) == 0);
    }
    games_events_free(events);
}

Test(conformance, other_moves_are_refused_and_change_nothing)
{
    at_every_position(10, others_are_refused);
}

static void names_parse_back(const position *at)
{
    for (size_t i = 0; i < at->legal_count + 30; i++) {
        bool legal = i < at->legal_count;
        games_action action = legal ? at->legal[i] : suspect(at, (int)(i - at->legal_count));
        char name[64];
        if (games_action_name(at->state, action, name, sizeof name) == 0) {
            require_law(at, !legal);
            continue;
        }
        games_action parsed = GAMES_NO_ACTION;
        require_law(at, games_action_parse(at->state, name, &parsed) == GAMES_OK);
        require_law(at, parsed == action);
    }
}

Test(conformance, a_name_parses_back_to_its_move_legal_or_not)
{
    at_every_position(5, names_parse_back);
}

static void parts_are_those_of_the_event(const position *at)
{
    static char parts[MAX_TEXT], event[MAX_TEXT];
    for (int attempt = 0; attempt < 30; attempt++) {
        games_action action = suspect(at, attempt);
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
    require_law(at, length > strlen("{}") && parts[0] == '{' && parts[length - 1] == '}');
    parts[length - 1] = '\0';
    require_law(at, strstr(event, parts + 1) != NULL && strstr(parts, "\"ship\"") == NULL);
}

Test(conformance, a_move_has_the_parts_that_its_event_gives)
{
    at_every_position(3, parts_are_those_of_the_event);
}

static void copies_evolve_alike(const position *at)
{
    size_t played = games_record_moves(at->record);
    if (played > 0) {
        /* The record's own state got here with events on, and this one with them off. */
        games_state *before = games_record_replay(at->record, played - 1, NULL);
        assert_ok(games_state_copy(at->spare[0], before));
        games_state_free(before);
        require_law(at, !games_state_equal(at->spare[0], at->state));
        assert_ok(games_state_apply(at->spare[0], games_record_action(at->record, played - 1)));
        require_law(at, games_state_equal(at->spare[0], at->state));
    }
    uint64_t seed = games_rng_next(at->rng);
    size_t cap = games_rng_below(at->rng, 300);
    size_t moves = games_state_playout(at->spare[0], seed, cap);
    require_law(at, games_state_playout(at->spare[1], seed, cap) == moves);
    require_law(at, games_state_equal(at->spare[0], at->spare[1]));
    require_law(at, games_state_moves(at->spare[0]) == games_state_moves(at->state) + moves);
    require_law(at, moves == cap || (moves < cap && games_state_legal(at->spare[0], NULL, 0) == 0));
}

Test(conformance, a_copy_evolves_as_its_original_does)
{
    at_every_position(10, copies_evolve_alike);
}

static void the_record_replays(const position *at)
{
    static char text[MAX_TEXT], again[MAX_TEXT];
    size_t length = games_record_text(at->record, text, sizeof text);
    games_record *read = games_record_parse(text, length, NULL);
    require_law(at, games_state_equal(games_record_state(read), at->state));
    require_law(at, games_events_count(games_record_events(read)) ==
                        games_events_count(games_record_events(at->record)));
    games_record_text(read, again, sizeof again);
    require_law(at, strcmp(text, again) == 0);
    games_record_free(read);
}

Test(conformance, the_record_replays_to_the_same_state)
{
    at_every_position(4, the_record_replays);
}
