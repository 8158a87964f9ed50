/* A position on trial, with the room that the laws work in. The first fault sticks. */
#ifndef LIB_CHECK_TRIAL_H
#define LIB_CHECK_TRIAL_H

#include "engine/events.h"
#include "engine/moves.h"
#include "text/writer.h"

#include <games/bot.h>
#include <games/state.h>

enum {
    GAMES_TRIAL_SPARES = 4,
    GAMES_TRIAL_BOTS = 4,
    GAMES_TRIAL_LANGUAGES = 8,
    GAMES_TRIAL_TEXT = GAMES_MAX_JSON / 2,
    GAMES_LONG_GAME = 20000 /* Moves after which random play is taken to be endless. */
};

/* The items of a view, each with a hash of its shape and one of what it shows. */
typedef struct games_outline {
    size_t count;
    struct games_outlined {
        char name[GAMES_MAX_IDENTIFIER + 1];
        uint64_t shape, values;
    } items[GAMES_MAX_ITEMS];
} games_outline;

typedef struct games_trial {
    const games_rules *rules;
    const games_rules *own[2]; /* For the calls that end in `_among`. */
    games_rng rng;
    uint64_t effort; /* About one for each microsecond, but the same on every machine. */

    bool tries_every_bot; /* And not only those that the game has written itself. */

    /* What the spec fixes. */
    games_outline model;
    int players;
    size_t index_count;

    const games_record *record; /* The game so far. */
    const games_state *state;
    size_t legal_count;
    games_action legal[GAMES_MAX_LEGAL];

    games_status status;
    const char *fault; /* The message's format, which tells one kind of fault from another. */
    char message[1024];
    size_t comparisons; /* Of two worlds that differ in a secret, by the laws of events and bots. */

    /* For any law to overwrite. */
    games_state_room spares[GAMES_TRIAL_SPARES];
    games_action other_legal[2][GAMES_MAX_LEGAL];
    games_events events[2];
    char text[2][GAMES_TRIAL_TEXT];
    size_t seen_size;
    struct games_seen {
        uint64_t hash;
        size_t place; /* From 1, or 0 in a free slot. */
    } seen[2 * GAMES_MAX_LEGAL];

    games_voice *voices[GAMES_TRIAL_LANGUAGES + 1]; /* NULL ends them. */
    games_bot *bots[GAMES_TRIAL_BOTS];              /* Those of games_trial_bots. */
} games_trial;

/* `random` comes first. */
extern const char *const games_trial_bots[GAMES_TRIAL_BOTS];

/* NULL if memory runs out. */
games_trial *games_trial_new(const games_rules *rules, uint64_t seed);
void games_trial_free(games_trial *trial);

/* Puts the record's last position on trial. */
void games_trial_open(games_trial *trial, const games_record *record);

static inline bool games_is_lawful(const games_trial *trial)
{
    return trial->status == GAMES_OK;
}

/* A fault, unless `holds`. Like the next call, it returns games_is_lawful(). */
GAMES_LIKE_PRINTF(3, 4) bool games_demand(games_trial *trial, bool holds, const char *format, ...);

/* Ends the trial if a call ran out of memory. */
bool games_had_memory(games_trial *trial, games_status status);

bool games_is_json(games_trial *trial, const char *text);

/* One of the spare states, overwritten with `from`. */
games_state *games_spare(games_trial *trial, int which, const games_state *from);

/* The same with the position on trial, resampled for a viewer. */
games_state *games_other_world(games_trial *trial, int which, int viewer, uint64_t seed);

/* Makes a spare state the start of another game of the same spec. `events` may be NULL. */
games_status games_start_another(games_trial *trial, games_state *spare, games_events *events);

/* There must be one. */
games_action games_any_legal(games_trial *trial);

/* The index of the first event of the last move, or 0 at the start. */
size_t games_first_new_event(const games_trial *trial);

/* A set of at most `count` hashes, to find two of a kind. games_seen_before() adds one, and gives
 * the place of an earlier one that is equal, or else `place`. */
void games_seen_clear(games_trial *trial, size_t count);
size_t games_seen_before(games_trial *trial, uint64_t hash, size_t place);

uint64_t games_hash_text(uint64_t hash, const char *text);

/* Such as "seat 0" or "a spectator". */
const char *games_viewer_name(int viewer);

/* A move's name, until the end of the statement. */
#define MOVE_NAME(trial, action) (games_name_of((trial)->rules, action).text)

#endif
