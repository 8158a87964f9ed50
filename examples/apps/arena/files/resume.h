/* Going on with the run that a CSV file holds. */
#ifndef ARENA_FILES_RESUME_H
#define ARENA_FILES_RESUME_H

#include "arena/plan/plan.h"

/* Gives the plan the file's salt, and the games that have a row; a missing file has none. It exits
 * if the file is of another run or cannot take more rows, and it changes no file. */
void resume_plan(plan *games, const plan_flags *flags);

/* Whether that file is a record of the plan's `index`th game, as a run leaves one if it is stopped
 * before the game's row. */
bool is_leftover_record(const plan *games, uint64_t index, const char *path);

#endif
