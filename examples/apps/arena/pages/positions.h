/* A record as the table's boards draw it: its story, each position, and a review of its moves. */
#ifndef ARENA_PAGES_POSITIONS_H
#define ARENA_PAGES_POSITIONS_H

#include "folder.h"

#include "shared/json/analysis.h"

/* Adds a line for the story, in every language, then one for each position. `review` may be NULL.
 * The positions of a game that is too long for a browser stop before its end. */
void add_positions(page *to, const games_record *record, seat_names names, const analysis *review);

/* Judges the moves. The review must be ended either way. */
games_status review_game(analysis *review, const games_record *record, seat_names names);

#endif
