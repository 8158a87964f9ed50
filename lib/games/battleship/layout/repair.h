/* A search for the layouts that are too tight, or have too many hits to cover, to find ship by
 * ship. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_REPAIR_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_REPAIR_H

#include "base/rng.h"
#include "games/battleship/grid/grid.h"

/* The placements that one ship may take: their first cells, by orientation. */
typedef struct bs_placements {
    bs_cells starts[2];
} bs_placements;

/* The problem: give each ship one of its placements, so that none clash and every hit is covered.
 */
typedef struct bs_puzzle {
    int width;
    int height;
    bool apart; /* If so, no placement may have a hit in its margin. */
    int count;
    bs_cells hits;
    bs_placements placements[BS_MAX_SHIPS];
} bs_puzzle;

/* As a number of rounds, for a puzzle that is known to have an answer. */
#define BS_UNTIL_FOUND INT64_MAX

/* The placements of a ship that lie within `room`. */
bs_placements bs_placements_within(const bs_cells *room, int length);

/* Places `ships`, whose lengths are set. False if it finds none in so many rounds, each of
 * which takes some tens of microseconds on the largest grid. */
bool bs_repair_layout(const bs_puzzle *puzzle, bs_placement *ships, int64_t rounds, games_rng *rng);

/* bs_repair_layout() for ships that may lie anywhere in a grid's room. */
bool bs_repair_in_room(const bs_grid *grid, bs_placement *ships, int count, int64_t rounds,
                       games_rng *rng);

#endif
