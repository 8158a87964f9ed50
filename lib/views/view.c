/* Specs and keys, and states and events as JSON. */
#include <games/state.h>

#include "base/hash.h"
#include "engine/events.h"
#include "engine/moves.h"
#include "engine/options.h"
#include "engine/start.h"
#include "items/json.h"
#include "views/snapshot.h"
#include "json/write.h"

#include <string.h>

size_t games_state_spec(const games_state *state, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL)
        return 0;
    games_setting settings[GAMES_MAX_OPTIONS];
    games_settings_of(state, settings);
    games_write(&out, state->rules->name);
    games_options_write(games_options_of(state->rules), settings, false, &out);
    return out.length;
}

/* null for a hidden move. */
static void write_move(const games_rules *rules, const char *key, games_action action,
                       games_writer *out)
{
    games_move_name name = games_name_of(rules, action);
    games_json_string(out, key, name.text[0] != '\0' ? name.text : NULL);
}

/* The built-in games' names need no escape and no cut, so they are written in place. */
static void write_legal_move(const games_rules *rules, games_action action, games_writer *out)
{
    if (rules->shortcuts == NULL) {
        write_move(rules, NULL, action, out);
        return;
    }
    games_json_plain(out, NULL);
    rules->move_name(action, out);
    games_json_end_plain(out);
}

static void write_legal(const games_state *state, int viewer, games_writer *out)
{
    games_json_array(out, "legal");
    if (!games_is_over(state) && (viewer == GAMES_EVERYTHING || viewer == state->to_move)) {
        games_legal_list legal;
        games_open_legal(&legal, state);
        for (size_t i = 0; i < legal.count; i++)
            write_legal_move(state->rules, games_legal_at(&legal, i), out);
    }
    games_json_end_array(out);
}

static void write_view(const games_state *state, int viewer, games_writer *out)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(state, spec, sizeof spec);
    games_json_string(out, "game", state->rules->name);
    games_json_string(out, "spec", spec);
    if (viewer == GAMES_EVERYTHING)
        games_json_string(out, "viewer", "everything");
    else
        games_json_index(out, "viewer", viewer);
    games_json_int(out, "moves", (long long)state->moves);
    games_json_index(out, "to_move", state->to_move);
    games_json_bool(out, "over", games_is_over(state));
    games_json_array(out, "winners");
    for (int seat = 0; games_is_over(state) && seat < state->players; seat++)
        if (games_state_score(state, seat) > 0)
            games_json_int(out, NULL, seat);
    games_json_end_array(out);
    write_legal(state, viewer, out);
    if (SHORTCUT(state->rules, has_own_json))
        state->rules->view(state, viewer, &(games_view){.json = out});
    else
        games_write_items(state, viewer, out);
}

size_t games_state_json(const games_state *state, int viewer, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL || !games_is_viewer(state, viewer))
        return 0;
    games_json_object(&out, NULL);
    write_view(state, viewer, &out);
    games_json_end_object(&out);
    return out.length;
}

size_t games_state_snapshot(const games_state *state, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL)
        return 0;
    games_json_object(&out, NULL);
    write_view(state, GAMES_EVERYTHING, &out);
    games_write_snapshot(state, &out);
    games_json_end_object(&out);
    return out.length;
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i += sizeof(uint64_t)) {
        uint64_t word = 0;
        for (size_t at = i; at < count && at < i + sizeof word; at++)
            word = word << 8 | ((const unsigned char *)bytes)[at];
        hash = games_hash(hash, word);
    }
    return hash;
}

NOINLINE static uint64_t plain_key(const games_state *state, int viewer)
{
    const games_trailer *trailer = games_trailer_of(state);
    uint64_t key = games_hash(games_hash_items(state, viewer), (uint64_t)state->to_move);
    for (size_t i = 0; i < state->rules->option_count; i++) {
        int number = trailer->options[i].number;
        key = games_hash(key, (uint64_t)number);
        if (state->rules->options[i].type == GAMES_OPTION_LIST)
            key = hash_bytes(key, trailer->options[i].items, (size_t)number);
    }
    for (int seat = 0; games_is_over(state) && seat < state->players; seat++)
        key = games_hash(key, (uint64_t)(int64_t)(games_state_score(state, seat) * INT32_MAX));
    return hash_bytes(key, state->rules->name, strlen(state->rules->name));
}

uint64_t games_state_key(const games_state *state, int viewer)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return 0;
    const games_rules *rules = state->rules;
    /* The number of actions tells the built-in games apart. */
    return rules->shortcuts != NULL
               ? games_hash(rules->shortcuts->key(state, viewer), (uint64_t)rules->action_count)
               : plain_key(state, viewer);
}

static void write_fields(const games_rules *rules, const games_event *event, int viewer,
                         games_writer *out)
{
    if (rules->write_event != NULL) {
        rules->write_event(event, out);
    } else if (event->type != GAMES_EVENT_MOVE) {
        if (games_is_hidden_from(event, viewer))
            games_json_null(out, "value");
        else
            games_json_int(out, "value", event->value);
        games_json_int(out, "detail", event->detail);
        games_json_index(out, "other", event->other);
    }
}

static void write_event(const games_rules *rules, const games_event *event, int viewer,
                        games_writer *out)
{
    games_json_object(out, NULL);
    games_json_string(out, "type", games_event_name(rules, event->type));
    games_json_index(out, "seat", event->seat);
    if (event->type == GAMES_EVENT_MOVE)
        write_move(rules, "move", event->value, out);
    write_fields(rules, event, viewer, out);
    games_json_end_object(out);
}

size_t games_action_json(const games_state *state, games_action action, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (games_action_name(state, action, NULL, 0) == 0)
        return 0;
    /* A `detail` comes from playing a move, as the ship that it places does: -1 leaves it out. */
    games_event event = {.type = GAMES_EVENT_MOVE, .value = action, .detail = -1};
    games_json_object(&out, NULL);
    write_fields(state->rules, &event, GAMES_EVERYTHING, &out);
    games_json_end_object(&out);
    return out.length;
}

size_t games_events_json(const games_events *events, size_t first, int viewer, char *buffer,
                         size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (events == NULL || first > events->count || !games_events_take_viewer(viewer))
        return 0;
    games_json_array(&out, NULL);
    for (size_t i = first; i < events->count; i++) {
        games_event event;
        if (games_events_read(events, i, viewer, events->items[i].rules, &event) == GAMES_OK)
            write_event(events->items[i].rules, &event, viewer, &out);
    }
    games_json_end_array(&out);
    return out.length;
}
