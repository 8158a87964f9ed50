/* One table in memory. Its lock is held for every call but the first three. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "store.h"

#include <games/games.h>

#include <pthread.h>

enum { MAX_MOVE_NAME = 128 };

typedef struct table {
    /* These never change. */
    char id[ID_LENGTH + 1];
    struct hall *hall;

    /* The hall's lock guards these. */
    struct table *next;
    size_t users;
    int64_t left_at;

    /* `lock` guards these. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    games_record *record; /* NULL until it is loaded. */
    size_t record_size;   /* On disk. */
    seating plan;
    size_t watchers;
    int64_t seen_at;
    bool bots_playing;
    bool finding_hint;
    games_action hint; /* For this position, or GAMES_NO_ACTION. */
} table;

/* A clock that never goes back, for every moment in a table. */
int64_t now_ms(void);

table *table_new(struct hall *hall, const char *id);
void table_free(table *self);

const games_state *table_state(const table *self);
size_t table_position(const table *self);
size_t table_revision(const table *self);
int table_to_move(const table *self);
bool table_is_over(const table *self);

/* Plays a legal move: on disk first, and only then in memory. */
refusal table_play(table *self, const store *disk, games_action action);

/* Lets go of the lock until something may have changed. False once the deadline has passed. */
bool table_wait(table *self, int64_t deadline);

#endif
