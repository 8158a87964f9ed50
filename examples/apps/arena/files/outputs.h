/* Keeping a run from destroying files. */
#ifndef ARENA_FILES_OUTPUTS_H
#define ARENA_FILES_OUTPUTS_H

#include "arena/plan/plan.h"

/* Makes the folder of the records. It exits if they or the CSV file would replace one
 * of the run's inputs or each other, or any other file without `--force`. */
void prepare_outputs(const plan *games, const plan_flags *flags);

/* Pages are made from saved games, so this names a CSV file and records where the flags name none:
 * beside the report's folder, which is for publishing, since they hold the salt. It exits if the
 * rows would go where they cannot be read back, or either into that folder. */
void keep_games_for_report(plan_flags *flags, const char *folder);

#endif
