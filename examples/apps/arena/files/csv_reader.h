/* Reading the arena's CSV files back, also once a spreadsheet has saved them. */
#ifndef ARENA_FILES_CSV_READER_H
#define ARENA_FILES_CSV_READER_H

#include "comparable.h"

typedef struct results {
    result *games;
    size_t count;
    size_t capacity;
    evidence evidence;
} results;

/* Adds a file's games. It warns of torn rows, and exits with the place of any other bad one. */
void read_results(const char *path, results *all, roster *bots);

void free_results(results *all);

#endif
