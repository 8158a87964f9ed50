/* One table in memory. Its lock is held for every call but the first four. */
#ifndef TABLE_TABLES_TABLE_H
#define TABLE_TABLES_TABLE_H

#include "table/storage/store.h"

#include "shared/system/clock.h"

#include <games/games.h>

#include <pthread.h>
#include <stdatomic.h>

/* When a seat's person was last there. */
typedef struct seat_presence {
    size_t requests; /* Under way. */
    int64_t heard_at;
    int64_t touched_at; /* When its person last did something. */
} seat_presence;

/* The last answer to a request for a hint, and what it holds for. */
typedef struct kept_hint {
    char *text; /* Or NULL. */
    const char *lang;
    size_t revision;
} kept_hint;

typedef struct table {
    /* These never change. */
    char id[ID_LENGTH + 1];
    struct hall *hall;
    bool is_file; /* A record that somebody opened: it has no player, and is not on disk. */
    uint64_t hint_seed;

    /* The hall's lock guards these. */
    struct table *next;
    size_t users;
    int64_t left_at;

    /* Either lock is enough to read these. */
    atomic_bool dismissed;    /* It has given up its place in memory: its bots and waits end. */
    atomic_bool bots_only;    /* No seat is a person's. */
    atomic_bool bots_playing; /* Their thread is one of its users. */

    /* `lock` guards these. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    games_record *record; /* NULL until it is loaded. */
    size_t record_size;   /* On disk. */
    games_state *earlier; /* The last that table_state_at() gave, or NULL. */
    size_t earlier_position;
    seating plan;
    size_t moved_until[GAMES_MAX_SEATS]; /* With an invitation: the position after a seat's last
                                            move. */
    int64_t moved_at;
    size_t watchers;
    int64_t seen_at;
    seat_presence presence[GAMES_MAX_SEATS];
    refusal stalled;       /* Why the bot to move cannot, or ACCEPTED. */
    bool skipping;         /* The bots ignore the pace, while they are alone. */
    struct guests *guests; /* Or NULL. While the bots' thread runs, it is theirs alone. */
    int64_t writing_until; /* The host is writing the rematch's secret, and is waited for. */
    bool finding_hint;
    kept_hint hint;
} table;

/* Whether each player is dealt a role and a character, to read before the game starts. */
bool deals_roles(const games_state *state);

table *table_new(struct hall *hall, const char *id);
void table_free(table *self);

const games_state *table_state(const table *self);
size_t table_position(const table *self);
size_t table_revision(const table *self);
bool table_awaits_author(const table *self);
int table_to_move(const table *self);
bool table_is_over(const table *self);

/* Whether every secret may be shown. */
bool table_can_be_reviewed(const table *self);

/* The state after so many of the moves, until the next call. Going forward replays only the moves
 * between. NULL if memory runs out. */
const games_state *table_state_at(table *self, size_t position);

/* Finds `moved_until` in a record that has just been loaded. */
void table_recall_movers(table *self);

/* Whether the seat was claimed, and has not moved since, in a game that goes on. */
bool table_can_free(const table *self, int seat);

/* Plays legal moves of one seat, all or none: on disk first, and only then in memory. */
refusal table_play(table *self, const store *disk, const games_action *actions, size_t count);

/* Changes the seating likewise. */
refusal table_reseat(table *self, const store *disk, seating plan);

/* Lets go of the lock until something may have changed: until the deadline at most, and for a
 * quarter of a second at most, since some changes come with no signal. */
void table_doze(table *self, int64_t deadline);

#endif
