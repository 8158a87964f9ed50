/* Whether the rows that are merged were played under the same conditions. */
#ifndef ARENA_FILES_COMPARABLE_H
#define ARENA_FILES_COMPARABLE_H

#include "arena/plan/conditions.h"
#include "arena/plan/result.h"

typedef struct location {
    const char *path; /* NULL for none. */
    int line;
} location;

/* What the rows so far have shown, and where. Zero it first. */
typedef struct evidence {
    games_state *sample_game; /* NULL for a game from outside. */
    conditions known;
    location known_from[CONDITION_COUNT];
    location first_row;
    uint32_t longest;
    location longest_from;

    /* Of the rows that name no deck or dictionary, as those of 1.0 and 1.1. */
    location first_unnamed;
    bool unnamed_in_several_files;
    location foreign_word; /* One whose word is not in the built-in dictionary. */
} evidence;

/* It exits with both places if the row disagrees with an earlier one. */
void check_row_conditions(evidence *so_far, location at, const char *spec, const result *game,
                          conditions stated);

/* After the last row: it exits if the rows disagree, and warns if they cannot tell. */
void finish_checking_conditions(evidence *all);

#endif
