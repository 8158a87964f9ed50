#include "engine/events.h"

#include "base/array.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

enum { SPECTATOR_BIT = GAMES_MAX_SEATS };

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

void games_events_append(games_events *events, games_event event)
{
    games_event *items =
        games_array_make_room(events->items, events->count, &events->capacity, sizeof *items);
    if (items == NULL) {
        events->out_of_memory = true;
        return;
    }
    events->items = items;
    items[events->count++] = event;
}

bool games_events_take_viewer(int viewer)
{
    return viewer >= GAMES_EVERYTHING && viewer < SPECTATOR_BIT;
}

games_status games_events_read(const games_events *events, size_t index, int viewer, int game,
                               games_event *event)
{
    if (index >= games_events_count(events) || !games_events_take_viewer(viewer))
        return GAMES_ERR_ARGUMENT;
    if (events->items[index].game != game)
        return GAMES_ERR_WRONG_GAME;
    *event = events->items[index];
    int bit = viewer >= 0 ? viewer : SPECTATOR_BIT;
    if (viewer != GAMES_EVERYTHING && (event->hidden_to >> bit & 1))
        event->value = GAMES_HIDDEN;
    return GAMES_OK;
}
