/* The list of events, in one compact form for all games. */
#ifndef LIB_ENGINE_EVENTS_H
#define LIB_ENGINE_EVENTS_H

#include "base/base.h"

enum {
    GAMES_EVENT_MOVE = 0,    /* In every game, the type of the move itself. */
    GAMES_HIDDEN = -1,       /* What a `value` reads as, to a viewer who did not see it. */
    GAMES_ALL_VIEWERS = 0xff /* Bits 0 to 6 are the seats, and bit 7 is a spectator. */
};

/* Only `value` can be a secret, and it is blanked in one place: games_events_read. So neither the
 * other fields nor the number of events may depend on a secret. */
typedef struct games_event {
    uint8_t game;      /* A games_id. */
    uint8_t type;      /* The game's own enum. */
    int8_t seat;       /* Or GAMES_NOBODY. */
    int8_t other;      /* A second seat, if the type has one. */
    uint8_t hidden_to; /* The viewers who do not see `value`; 0 if it is public. */
    int32_t value;     /* A move's action, or what the type says. */
    int32_t detail;
} games_event;

struct games_events {
    games_event *items;
    size_t count;
    size_t capacity;
    bool out_of_memory; /* An event was lost, so whoever is logging must take the move back. */
};

/* The `hidden_to` of a value that only these seats see. Either may be GAMES_NOBODY. */
static inline uint8_t games_hidden_but_to(int seat, int other)
{
    return (uint8_t)(GAMES_ALL_VIEWERS & ~(seat >= 0 ? 1 << seat : 0) &
                     ~(other >= 0 ? 1 << other : 0));
}

void games_events_append(games_events *events, games_event event);

/* Inline, so that a move without a list pays one test for an event. */
static inline void games_events_add(games_events *events, games_event event)
{
    if (events != NULL)
        games_events_append(events, event);
}

/* Whether some game could have such a viewer. */
bool games_events_take_viewer(int viewer);

/* The event at `index` as `viewer` may know it, if it belongs to `game`. */
games_status games_events_read(const games_events *events, size_t index, int viewer, int game,
                               games_event *event);

#endif
