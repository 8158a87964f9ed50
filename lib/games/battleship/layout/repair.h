/* A search for the layouts that are too tight, or too riddled with hits, to find ship by ship. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_REPAIR_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_REPAIR_H

#include "base/rng.h"
#include "games/battleship/grid/grid.h"

/* The berths that one ship may take: their first cells, by orientation. */
typedef struct bs_berths {
    bs_cells starts[2];
} bs_berths;

/* To give each ship one of its berths, so that none clash and every hit is covered. */
typedef struct bs_puzzle {
    int width;
    int height;
    bool apart; /* If so, no berth may have a hit in its margin. */
    int count;
    bs_cells hits;
    bs_berths berths[BS_MAX_SHIPS];
} bs_puzzle;

/* As a number of rounds, for a puzzle that is known to have an answer. */
#define BS_UNTIL_FOUND INT64_MAX

/* The berths of a ship that lie within `room`. */
bs_berths bs_berths_within(const bs_cells *room, int length);

/* Gives places to berths that have their lengths. False if it finds none in so many rounds, each of
 * which takes some tens of microseconds on the largest grid. */
bool bs_repair_layout(const bs_puzzle *puzzle, bs_berth *ships, int64_t rounds, games_rng *rng);

/* bs_repair_layout() for ships that may lie anywhere in a grid's room. */
bool bs_repair_in_room(const bs_grid *grid, bs_berth *ships, int count, int64_t rounds,
                       games_rng *rng);

#endif
