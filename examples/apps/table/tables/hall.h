/* All the tables: which are in memory, and how many are on disk.
 *
 * The hall's lock guards a list and some counts. It may be taken under a table's lock, never the
 * other way round, and is not held while anything reads, writes, thinks or waits. */
#ifndef TABLE_TABLES_HALL_H
#define TABLE_TABLES_HALL_H

#include "gate.h"
#include "table.h"
#include "table/review/reviewer.h"

typedef struct hall {
    settings limits;
    store disk;
    atomic_bool closing;
    /* Searches take turns: those at a table with a person, and those at any other. */
    gate for_people, for_bots;
    reviewer reviews;
    gate for_hints; /* Their own, so that no move waits for one. */

    pthread_mutex_t lock;
    pthread_cond_t table_left;
    table *tables;
    size_t open; /* Less those that are dismissed, and files. */
    size_t files;
    int64_t forgot_at; /* Nobody has listened since then to a game that is not in memory. */
    size_t stored;
    size_t created; /* Since the start. */
} hall;

/* Exits with the cause if the folder cannot be used. */
void hall_open(hall *self, const char *folder, const settings *limits);

/* Ends every wait and stops the bots. */
void hall_begin_closing(hall *self);

/* Waits for everyone to leave, and frees everything. */
void hall_close(hall *self);

/* Puts a new table on disk. KEY_TAKEN if there is one with this id. */
refusal hall_add(hall *self, const char *id, const seating *plan, const games_record *record);

/* Keeps a record file in memory as a table, where it can only take the place of another file. It
 * takes over the record, unless it refuses. */
refusal hall_show_file(hall *self, const char *id, const seating *plan, games_record *record);

/* Gives the table, loaded and locked, which stays in memory until hall_leave(). */
refusal hall_enter(hall *self, const char *id, table **entered);

/* Whether those who are at an entered table for long must leave it. */
bool hall_wants_out(const table *entered);

/* Keeps an entered table in memory for another thread, which will lock it and leave it too. */
void hall_share(table *entered);

/* Undoes hall_share() if that thread did not start. */
void hall_unshare(table *entered);

void hall_leave(table *entered);

/* Frees the tables that nobody is using and that are finished or idle. */
void hall_unload_idle(hall *self);

/* Removes from disk the tables where nobody has moved for too long, and counts the others. */
void hall_remove_old(hall *self);

#endif
