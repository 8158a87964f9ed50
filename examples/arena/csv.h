/* Results as CSV, one row a game. */
#ifndef ARENA_CSV_H
#define ARENA_CSV_H

#include "tally.h"

#include <stdio.h>

void write_csv_header(FILE *out);
void write_csv_row(FILE *out, const roster *bots, const result *game);

/* Adds up the rows of files that the arena wrote. It exits with the place of a bad row, or if a
 * game stands twice. */
void tally_csv_files(char *const *paths, int count, tally *totals, roster *bots);

#endif
