/* Reading the arena's CSV files back, also once a spreadsheet has saved them. */
#ifndef ARENA_FILES_CSV_READER_H
#define ARENA_FILES_CSV_READER_H

#include "comparable.h"

enum { MAX_CSV_FILE = 1 << 30 };

typedef struct results {
    result *games;
    size_t count;
    size_t capacity;
    evidence evidence;
    /* If not NULL, it is shown each row as it is read. */
    void (*check_row)(void *context, location at, const result *game, conditions stated);
    void *context;
} results;

/* Adds a file's games. It warns of torn rows, and exits with the place of any other bad one. */
void read_results(const char *path, results *all, roster *bots);

/* What decides whether rows can be added to a file. */
typedef struct csv_shape {
    int columns_as_written; /* How many of the last header's stand where the arena puts them. */
    bool lost_cells;        /* A salt or roles. */
    bool ends_torn;
} csv_shape;

/* read_results(), from the file's text. */
csv_shape parse_results(const char *path, const char *text, results *all, roster *bots);

/* A row may be torn inside a character of UTF-8, at the text's end or before another file's header.
 * Each byte of such a character becomes '?'. */
void mask_torn_characters(char *text);

/* A spreadsheet keeps 15 digits of a number, and zeros for the rest. */
bool looks_rounded(uint64_t number);

void free_results(results *all);

#endif
