/* The files of `--records`: SEED.txt, or with the players' names where a seed has several games. */
#ifndef ARENA_FILES_RECORD_FILES_H
#define ARENA_FILES_RECORD_FILES_H

#include "arena/plan/plan.h"

enum { RECORD_NAME_SIZE = 2 * BOT_NAME_SIZE + 40 };

/* Without its folder. No other entrant changes it. */
phrase record_name(const plan *games, const result *game);

/* The names of a plan's records. The caller frees `turns`. */
typedef struct record_names {
    const plan *games;
    struct named_turn *turns;
} record_names;

record_names list_record_names(const plan *games);

/* Whether a game of the plan is saved under this name, and which. */
bool find_record_name(record_names all, const char *name, uint64_t *index);

/* The way from a file's folder to another folder: "", or a path that ends in a slash. */
phrase folder_from(const char *file, const char *folder);

/* A record's second line, or "" without a salt. It tells two runs apart, even in a game that has no
 * deal, and does not give the salt away. */
phrase salt_comment(uint64_t salt);

/* Names the players and saves the game whole, or exits and leaves no part of it. For any thread. */
void save_record(const plan *games, const result *game, games_record *record);

/* Before the program dies: waits for a record that is being saved, and lets no other start. */
void abandon_records(void);

#endif
