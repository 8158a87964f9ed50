/* Merging runs from their CSV files. */
#ifndef ARENA_FILES_SUMMARY_H
#define ARENA_FILES_SUMMARY_H

#include "arena/report/tally.h"

/* Adds up the files' rows. It exits with the place of a bad row, if a game appears twice, or if
 * the runs cannot be compared. */
void tally_csv_files(char *const *paths, int count, tally *totals, roster *bots);

#endif
