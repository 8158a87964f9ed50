/* Merging runs from their CSV files. */
#ifndef ARENA_FILES_SUMMARY_H
#define ARENA_FILES_SUMMARY_H

#include "arena/report/tally.h"
#include "csv_reader.h"

/* Adds up the files' rows, and returns them in order for the caller to free. It exits with the
 * place of a bad row, if a game appears twice, or if the runs cannot be compared. */
results tally_csv_files(char *const *paths, int count, tally *totals, roster *bots);

#endif
