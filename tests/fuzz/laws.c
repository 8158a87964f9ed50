#include "laws.h"

#include <jansson.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void break_law(const char *law, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken law: %s\n", file, line, law);
    abort();
}

char *as_string(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text != NULL);
    return memcpy(text, data, size);
}

void check_printable(const char *text, bool lines)
{
    json_t *valid = json_string(text);
    REQUIRE(valid != NULL);
    json_decref(valid);
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        REQUIRE((*at >= ' ' && *at != 0x7f) || (lines && *at == '\n'));
        REQUIRE(at[0] != 0xc2 || at[1] >= 0xa0);
    }
}

games_error stale_error(void)
{
    return (games_error){(games_status)-1, -1, -1, "\033"};
}

void check_outcome(const void *handle, const games_error *error)
{
    REQUIRE((handle != NULL) == (error->status == GAMES_OK));
    REQUIRE((handle != NULL) == (error->message[0] == '\0'));
    REQUIRE(strcmp(games_status_name(error->status), "unknown") != 0);
    REQUIRE(handle != NULL ? error->line == 0 : error->line >= 0);
    REQUIRE(error->line > 0 ? error->column >= 0 : error->column == 0);
    check_printable(error->message, false);
    TEXT_OF(french, games_error_text, error, "fr");
    check_printable(french, false);
    free(french);
}

void check_json(const char *text)
{
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(value != NULL);
    json_decref(value);
}

static void check_view(const games_state *state, int viewer)
{
    TEXT_OF(text, games_state_text, state, viewer);
    check_printable(text, true);
    TEXT_OF(json, games_state_json, state, viewer);
    check_json(json);

    games_state *other = games_state_clone(state, NULL);
    REQUIRE(games_state_resample(other, viewer, json_length) == GAMES_OK);
    TEXT_OF(other_json, games_state_json, other, viewer);
    REQUIRE(strcmp(json, other_json) == 0);
    REQUIRE(games_state_playout(other, 0, 50) == 50 || games_state_to_move(other) == GAMES_NOBODY);
    games_state_free(other);
    free(other_json);
    free(json);
    free(text);
}

void check_views(const games_state *state)
{
    for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(state); viewer++)
        check_view(state, viewer);
}

static void check_snapshot(const games_state *state)
{
    TEXT_OF(snapshot, games_state_snapshot, state);
    games_state *copy = games_state_from_json(snapshot, snapshot_length, 0, NULL);
    REQUIRE(games_state_equal(copy, state));
    games_state_free(copy);
    free(snapshot);
}

void check_as_view(const char *text, size_t size)
{
    games_error error = stale_error();
    games_state *state = games_state_from_json(text, size, size, &error);
    check_outcome(state, &error);
    if (state == NULL)
        return;
    games_record_free(games_record_new(state, NULL));
    check_views(state);
    check_snapshot(state);
    games_state_playout(state, size, 20);
    check_snapshot(state);
    games_state_free(state);
}

void check_round_trip(const games_record *record)
{
    TEXT_OF(text, games_record_text, record);
    check_printable(text, true);
    TEXT_OF(story, games_record_story, record, 0, 0, NULL);
    check_printable(story, true);
    free(story);
    games_record *again = games_record_parse(text, text_length, NULL);
    REQUIRE(games_state_equal(games_record_state(record), games_record_state(again)));
    REQUIRE(games_events_count(games_record_events(record)) ==
            games_events_count(games_record_events(again)));
    TEXT_OF(text_again, games_record_text, again);
    REQUIRE(strcmp(text, text_again) == 0);
    games_record_free(again);
    free(text_again);
    free(text);
}

void play_on(games_record *record)
{
    const games_state *state = games_record_state(record);
    size_t capacity = games_state_max_legal(state);
    games_action *legal = malloc(capacity * sizeof *legal);
    for (size_t turn = 0; turn < 12 && games_state_to_move(state) != GAMES_NOBODY; turn++) {
        size_t count = games_state_legal(state, legal, capacity);
        REQUIRE(count > 0 && count <= capacity);
        games_action chosen = legal[7 * games_state_moves(state) % count];
        games_action parsed;
        TEXT_OF(name, games_action_name, state, chosen);
        REQUIRE(games_action_parse(state, name, &parsed) == GAMES_OK && parsed == chosen);
        REQUIRE(games_record_apply(record, chosen) == GAMES_OK);
        free(name);
    }
    free(legal);
}
