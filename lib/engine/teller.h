/* What a game needs in order to speak: a state, a viewer, a language and the players' names. */
#ifndef LIB_ENGINE_TELLER_H
#define LIB_ENGINE_TELLER_H

#include "engine/events.h"
#include "engine/game.h"
#include "text/say.h"

/* Room for a name that was cut short and numbered. */
typedef char games_shown_name[GAMES_MAX_NAME + sizeof "... (7)"];

typedef struct games_teller {
    const games_state *state;
    int viewer;
    const games_phrasebook *book;
    games_shown_name names[GAMES_MAX_SEATS]; /* Safe to print, and all different. */
} games_teller;

/* A seat as a slot: its name, or "you". */
games_slot games_person(const games_teller *teller, const char *slot, int seat);

/* The events of a game that led to the teller's state. */
typedef struct games_story {
    const games_events *events;
    size_t first; /* The first event that is told. Earlier sentences do not count. */
    size_t index; /* The event to tell. */
} games_story;

/* The event `offset` places from the one to tell, as the viewer may know it. False if none. */
bool games_story_event(const games_teller *teller, games_story story, ptrdiff_t offset,
                       games_event *event);

/* A game's words. Each reads only what the teller's viewer may know. */
typedef struct games_narrator {
    /* The name of a seat that the voice does not name. "Player 1" if it writes none, or is NULL. */
    void (*name)(const games_state *state, int seat, games_writer *out);
    void (*rules)(const games_teller *teller, games_writer *out);
    void (*overview)(const games_teller *teller, games_writer *out);
    /* Called only before the end. */
    void (*prompt)(const games_teller *teller, games_writer *out);
    /* The viewer is the seat to move, or nobody at the end. Nothing for what is no move. */
    void (*label)(const games_teller *teller, games_action action, games_writer *out);
    /* Called only at the end, after "You have won!" or "You have lost.": who won, and why. */
    void (*verdict)(const games_teller *teller, games_writer *out);
    /* One sentence, or nothing if that of a neighbour in the same move tells this event too. */
    void (*sentence)(const games_teller *teller, games_story story, games_writer *out);
} games_narrator;

#endif
