#include "engine/events.h"

#include "base/array.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

games_events *games_events_new(games_error *error)
{
    return games_allocate(sizeof(games_events), error);
}

void games_events_free(games_events *events)
{
    if (events != NULL)
        free(events->items);
    free(events);
}

void games_events_clear(games_events *events)
{
    if (events != NULL)
        events->count = 0;
}

size_t games_events_count(const games_events *events)
{
    return events != NULL ? events->count : 0;
}

NOINLINE bool games_events_grow(games_events *events)
{
    games_logged *items =
        games_array_make_room(events->items, events->count, &events->capacity, sizeof *items);
    if (items != NULL)
        events->items = items;
    else
        events->out_of_memory = true;
    return items != NULL;
}

void games_events_append(games_events *events, games_event event)
{
    if (events->count < events->capacity || games_events_grow(events))
        events->items[events->count++] = (games_logged){events->writer, event};
}

bool games_events_take_viewer(int viewer)
{
    return viewer >= GAMES_EVERYTHING && viewer < GAMES_MAX_SEATS;
}

games_status games_events_read(const games_events *events, size_t index, int viewer,
                               const games_rules *rules, games_event *event)
{
    if (index >= games_events_count(events) || !games_events_take_viewer(viewer))
        return GAMES_ERR_ARGUMENT;
    if (events->items[index].rules != rules)
        return GAMES_ERR_WRONG_GAME;
    *event = events->items[index].event;
    if (games_is_hidden_from(event, viewer))
        event->value = GAMES_HIDDEN;
    return GAMES_OK;
}

const char *games_event_name(const games_rules *rules, int type)
{
    if (type >= 0 && (size_t)type < rules->event_count)
        return rules->event_names[type];
    return type == GAMES_EVENT_MOVE ? "move" : "event";
}
