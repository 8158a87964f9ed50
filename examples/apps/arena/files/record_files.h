/* The files of `--records`: SEED.txt, or SEED-N.txt where a seed has several games. */
#ifndef ARENA_FILES_RECORD_FILES_H
#define ARENA_FILES_RECORD_FILES_H

#include "arena/plan/plan.h"

/* Whether a game of the plan is saved under this name. */
bool is_record_name(const plan *games, const char *name);

/* Saves the plan's `index`th game whole, or exits and leaves no part of it. For any thread. */
void save_record(const plan *games, uint64_t index, const result *game, const games_record *record);

/* Before the program dies: waits for a record that is being saved, and lets no other start. */
void abandon_records(void);

#endif
