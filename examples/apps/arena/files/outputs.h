/* Keeping a run from destroying files. */
#ifndef ARENA_FILES_OUTPUTS_H
#define ARENA_FILES_OUTPUTS_H

#include "arena/plan/plan.h"

/* Makes the folder of the records. It exits if they or the CSV file would replace one
 * of the run's inputs or each other, or any other file without `--force`. */
void prepare_outputs(const plan *games, const plan_flags *flags);

#endif
