/* The data folder. A table is ID.record, its game, and ID.json, its seating. The second is written
 * last and removed first, so a table exists whole or not at all. Failures go to standard error. */
#ifndef TABLE_STORAGE_STORE_H
#define TABLE_STORAGE_STORE_H

#include "table/seating/seating.h"

#include <games/record.h>
#include <games/rules.h>

typedef struct store {
    char *folder;
    int lock;
} store;

/* Creates and locks the folder, or exits with the cause. NULL is the user's own data folder. */
store store_open(const char *folder);
void store_close(store *disk);

/* Whatever these write is on disk when they return, and a failure changes nothing. */
refusal store_create(const store *disk, const char *id, const seating *plan,
                     const games_record *record);
refusal store_save_seating(const store *disk, const char *id, const seating *plan);
refusal store_save_record(const store *disk, const char *id, const games_record *record);

/* Adds lines to the record, which must have `size` bytes. Even a crash leaves all or none. */
refusal store_append(const store *disk, const char *id, size_t size, const char *lines);

/* Cuts the record back to `size` bytes. */
void store_trim(const store *disk, const char *id, size_t size);

/* Reads a table, and drops a torn last line. The caller frees the record. */
refusal store_load(const store *disk, const char *id, seating *plan, games_record **record,
                   size_t *size);

refusal store_load_seating(const store *disk, const char *id, seating *plan);

typedef struct needed_game {
    char name[GAMES_MAX_IDENTIFIER + 1];
    int version;
} needed_game;

/* GAME_NOT_LOADED or OTHER_GAME_VERSION if the table waits for a game from outside, which is then
 * in `needed`. Otherwise ACCEPTED, whatever else is wrong. */
refusal store_check_game(const store *disk, const char *id, needed_game *needed);

/* Names on standard error each table that waits for its game. */
void store_report_waiting(const store *disk);

bool store_has(const store *disk, const char *id);
bool store_seats_a_person(const store *disk, const char *id);

/* Milliseconds since the table's last move, or its deal. 0 if there is no telling. */
int64_t store_age(const store *disk, const char *id);

/* Sets that age back to 0. */
void store_renew(const store *disk, const char *id);

void store_remove(const store *disk, const char *id);

/* Counts the records for which `keep` is true. */
size_t store_scan(const store *disk, bool (*keep)(void *context, const char *id), void *context);

#endif
