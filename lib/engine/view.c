/* Specs and the names of moves, and states and events as JSON. */
#include <games/state.h>

#include "base/hash.h"
#include "engine/catalog.h"
#include "engine/events.h"
#include "engine/legal_list.h"
#include "engine/options.h"
#include "json/write.h"

size_t games_state_spec(const games_state *state, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL)
        return 0;
    const games_ops *ops = games_ops_of(state);
    games_setting settings[GAMES_MAX_OPTIONS] = {{0}};
    if (ops->settings != NULL)
        ops->settings(state, settings);
    games_write(&out, ops->name);
    games_options_write(*ops->options, settings, &out);
    return out.length;
}

size_t games_action_name(const games_state *state, games_action action, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state != NULL)
        games_ops_of(state)->write_action(action, &out);
    return out.length;
}

games_status games_action_parse(const games_state *state, const char *name, games_action *action)
{
    if (state == NULL || name == NULL || action == NULL)
        return GAMES_ERR_ARGUMENT;
    games_span trimmed = games_span_trim(games_span_of(name));
    return games_ops_of(state)->parse_action(&trimmed, action);
}

/* null for a hidden move. */
static void write_move(const games_ops *ops, const char *key, games_action action,
                       games_writer *out)
{
    char name[GAMES_MAX_MOVE_NAME + 1];
    games_writer name_out = games_writer_on(name, sizeof name);
    ops->write_action(action, &name_out);
    games_json_string(out, key, name_out.length > 0 ? name : NULL);
}

static void write_legal(const games_state *state, int viewer, games_writer *out)
{
    const games_ops *ops = games_ops_of(state);
    games_json_array(out, "legal");
    if (!games_is_over(state) && (viewer == GAMES_EVERYTHING || viewer == state->to_move)) {
        games_legal_list legal;
        games_legal_list_open(&legal, state, ops->legal, ops->legal_from);
        for (size_t i = 0; i < legal.count; i++)
            write_move(ops, NULL, games_legal_at(&legal, i), out);
    }
    games_json_end_array(out);
}

static void write_view(const games_state *state, int viewer, games_writer *out)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(state, spec, sizeof spec);
    games_json_string(out, "game", games_state_game(state));
    games_json_string(out, "spec", spec);
    if (viewer == GAMES_EVERYTHING)
        games_json_string(out, "viewer", "everything");
    else
        games_json_index(out, "viewer", viewer);
    games_json_int(out, "moves", (long long)state->moves);
    games_json_index(out, "to_move", state->to_move);
    games_json_bool(out, "over", games_is_over(state));
    games_json_array(out, "winners");
    for (int seat = 0; seat < state->players; seat++)
        if (games_state_score(state, seat) > 0)
            games_json_int(out, NULL, seat);
    games_json_end_array(out);
    write_legal(state, viewer, out);
    games_ops_of(state)->write_json(state, viewer, out);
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
    games_json_object(&out, "snapshot");
    games_json_string(&out, "version", games_version());
    if (games_ops_of(state)->write_secrets != NULL)
        games_ops_of(state)->write_secrets(state, &out);
    games_json_end_object(&out);
    games_json_end_object(&out);
    return out.length;
}

uint64_t games_state_key(const games_state *state, int viewer)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return 0;
    return games_hash(games_ops_of(state)->key(state, viewer), state->game);
}

static void write_event(const games_event *event, games_writer *out)
{
    const games_ops *ops = games_catalog[event->game];
    games_json_object(out, NULL);
    games_json_string(out, "type", ops->event_names[event->type]);
    games_json_index(out, "seat", event->seat);
    if (event->type == GAMES_EVENT_MOVE)
        write_move(ops, "move", event->value, out);
    ops->write_event_json(event, out);
    games_json_end_object(out);
}

size_t games_action_json(const games_state *state, games_action action, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (games_action_name(state, action, NULL, 0) == 0)
        return 0;
    /* A `detail` comes from playing a move, as the ship that it places does: -1 leaves it out. */
    games_event event = {
        .game = (uint8_t)state->game, .type = GAMES_EVENT_MOVE, .value = action, .detail = -1};
    games_json_object(&out, NULL);
    games_ops_of(state)->write_event_json(&event, &out);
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
        if (games_events_read(events, i, viewer, events->items[i].game, &event) == GAMES_OK)
            write_event(&event, &out);
    }
    games_json_end_array(&out);
    return out.length;
}
