/* A true view or snapshot with a few values changed obeys the laws of any other. Random bytes
 * seldom get past the first fields of one.
 *
 * The input is a spec, a newline, a byte each for the seed, the moves and the viewer, then edits.
 */
#include "laws.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

enum { SEED, MOVES, VIEWER, HEAD_SIZE };
enum { PLACE_HIGH, PLACE_LOW, CHANGE, OPERAND, EDIT_SIZE };
enum { NUDGE, BLANK, REMOVE, REPLACE, INSERT, CHANGES };
enum { SNAPSHOT = GAMES_EVERYTHING - 1, MAX_EDITS = 6, MAX_PLACES = 4096 };

typedef struct place {
    json_t *parent, *value;
    const char *key; /* NULL in a list. */
    size_t index;
} place;

static place places[MAX_PLACES];

static size_t list_places(json_t *parent, size_t count)
{
    void *field = json_object_iter(parent);
    for (size_t i = 0; count < MAX_PLACES && (field != NULL || i < json_array_size(parent)); i++) {
        json_t *value = field != NULL ? json_object_iter_value(field) : json_array_get(parent, i);
        places[count] = (place){parent, value, json_object_iter_key(field), i};
        count = list_places(value, count + 1);
        field = json_object_iter_next(parent, field);
    }
    return count;
}

static json_t *nudged(const json_t *value, uint8_t operand)
{
    if (json_is_boolean(value))
        return json_boolean(json_is_false(value));
    if (json_string_length(value) == 0)
        return json_integer(json_integer_value(value) + operand % 16 - 8);
    char *text = as_string((const uint8_t *)json_string_value(value), json_string_length(value));
    text[operand / 8 % strlen(text)] = "XO#AE_20"[operand % 8];
    json_t *changed = json_string(text);
    free(text);
    return changed;
}

static void make_edit(json_t *view, const uint8_t edit[EDIT_SIZE])
{
    size_t count = list_places(view, 0);
    REQUIRE(count > 0);
    size_t chosen = (edit[PLACE_HIGH] * 256U + edit[PLACE_LOW]) % count;
    place at = places[chosen];
    const json_t *nearby = places[(chosen + 128 * count + edit[OPERAND] - 128) % count].value;
    int change = edit[CHANGE] % CHANGES;
    json_t *value = change == NUDGE                       ? nudged(at.value, edit[OPERAND])
                    : change == BLANK || change == REMOVE ? json_null()
                                                          : json_deep_copy(nearby);
    if (at.key != NULL && change == REMOVE)
        json_object_del(at.parent, at.key);
    else if (at.key != NULL)
        json_object_set_new(at.parent, at.key, value);
    else if (change == REMOVE)
        json_array_remove(at.parent, at.index);
    else if (change == INSERT)
        json_array_insert_new(at.parent, at.index, value);
    else
        json_array_set_new(at.parent, at.index, value);
}

static json_t *true_view(games_state *state, const uint8_t head[HEAD_SIZE])
{
    games_state_playout(state, head[SEED], head[MOVES]);
    int viewer = SNAPSHOT + head[VIEWER] % (games_state_players(state) - SNAPSHOT);
    static char text[GAMES_MAX_JSON];
    if (viewer == SNAPSHOT)
        games_state_snapshot(state, text, sizeof text);
    else
        games_state_json(state, viewer, text, sizeof text);
    json_t *view = json_loads(text, 0, NULL);
    REQUIRE(view != NULL);
    return view;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *end = data + size, *line_end = memchr(data, '\n', size);
    if (line_end == NULL || end - line_end <= HEAD_SIZE)
        return 0;
    const uint8_t *head = line_end + 1;
    char *spec = as_string(data, (size_t)(line_end - data));
    games_state *state = games_state_new(spec, head[SEED], NULL);
    free(spec);
    if (state == NULL)
        return 0;
    json_t *view = true_view(state, head);
    const uint8_t *edit = head + HEAD_SIZE;
    for (int i = 0; i < MAX_EDITS && end - edit >= EDIT_SIZE; i++, edit += EDIT_SIZE)
        make_edit(view, edit);
    char *text = json_dumps(view, JSON_COMPACT);
    check_as_view(text, strlen(text));
    free(text);
    json_decref(view);
    games_state_free(state);
    return 0;
}
