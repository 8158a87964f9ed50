/* The arena's results as CSV: a row for each game, as soon as it ends. */
#ifndef ARENA_FILES_CSV_H
#define ARENA_FILES_CSV_H

#include "arena/plan/plan.h"

#define COLUMNS_OF_1_0 "seed,bots,moves,winners,capped,roles,word,baseline,baseline_won,spec"
#define COLUMNS_OF_1_1 COLUMNS_OF_1_0 ",forfeit,forfeit_cause,salt,round_robin"
/* The last cell is quoted, so a row that was cut short can be told from a whole one. */
#define CSV_HEADER COLUMNS_OF_1_1 ",baseline_deal,own_deal,fingerprint,record,conditions"
#define CSV_HEADER_WITH_SCORES CSV_HEADER ",scores" /* For a game from outside. */

/* The `baseline_deal` of a game without roles, if it is not the first bot's. */
#define OWN_DEAL "own"

/* The descriptor of standard output or error if the path leads there, as "-" does; or else -1. */
int standard_stream(const char *path);

/* How many columns the plan's rows have. */
int csv_columns(const plan *games);

/* Keeps other runs from writing to an old file, or exits if one does. False if it is missing. */
bool claim_csv(const char *path);

/* Has open_csv() keep so many bytes of the claimed file, and add its rows after them. */
void continue_csv(size_t size, bool lacks_line_end);

/* A run has one file. An old file keeps its rows until there is a new one. Each of these exits if
 * the file cannot be written, and leaves no part of a row in it. */
void open_csv(const char *path, const plan *games);
void add_to_csv(const result *game); /* For any thread. */
void close_csv(void);

/* Before the program dies: waits for a row that is being written, and lets no other start. */
void abandon_csv(void);

#endif
