/* The arena's results as CSV: a row for each game, in the plan's order. */
#ifndef ARENA_CSV_H
#define ARENA_CSV_H

#include "result.h"

#define FIRST_COLUMNS "seed,bots,moves,winners,capped,roles,word,baseline,baseline_won,spec"
/* The last cell is one digit, so a row that was cut short can be told from a whole one. */
#define CSV_HEADER FIRST_COLUMNS ",forfeit,forfeit_cause,salt,round_robin"

/* No game may finish this many places ahead of one that has not. */
enum { CSV_QUEUE = 65536 };

/* A run has one file; "-" is standard output. An old file keeps its rows until there is a new one.
 * Each of these exits if the file cannot be written. */
void open_csv(const char *path, const roster *bots);
void close_csv(void);

/* For any thread. `game` must last until all the games before it have been added. */
void add_to_csv(uint64_t index, const result *game);

/* Before the program dies: writes the rows that wait, and lets no other be added. */
void abandon_csv(void);

#endif
