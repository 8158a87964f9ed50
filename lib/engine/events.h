/* The list of events. */
#ifndef LIB_ENGINE_EVENTS_H
#define LIB_ENGINE_EVENTS_H

#include "engine/game.h"

typedef struct games_logged {
    const games_rules *rules;
    games_event event; /* Its secret is blanked in one place: games_events_read. */
} games_logged;

struct games_events {
    games_logged *items;
    size_t count;
    size_t capacity;
    const games_rules *writer; /* The game that is logging now. */
    bool out_of_memory; /* An event was lost, so whoever is logging must take the move back. */
};

/* Makes room in a full list, or sets `out_of_memory`. */
bool games_events_grow(games_events *events);

void games_events_append(games_events *events, games_event event);

/* What a state's game starts or moves with. `events` may be NULL. */
static inline games_turn games_turn_for(const games_state *state, games_events *events)
{
    games_trailer *trailer = games_trailer_of(state);
    if (events != NULL)
        events->writer = state->rules;
    return (games_turn){trailer != NULL ? &trailer->rng : NULL, .events = events,
                        .append = games_events_append};
}

/* Whether some game could have such a viewer. */
bool games_events_take_viewer(int viewer);

/* A spectator is the bit after the seats. */
static inline bool games_is_hidden_from(const games_event *event, int viewer)
{
    return viewer != GAMES_EVERYTHING &&
           event->hidden_to >> (viewer >= 0 ? viewer : GAMES_MAX_SEATS) & 1;
}

/* The event at `index` as `viewer` may know it, if it belongs to that game. */
games_status games_events_read(const games_events *events, size_t index, int viewer,
                               const games_rules *rules, games_event *event);

/* The name of an event's type, even of one that its game does not list. */
const char *games_event_name(const games_rules *rules, int type);

#endif
