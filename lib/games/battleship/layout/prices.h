/* What it costs to lay a ship on each cell, while ships may still overlap. For repair.c alone.
 * A cell costs more for as long as ships share it, and a hit costs less for as long as no ship
 * covers it, so a layout cannot stay stuck in one fault. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_PRICES_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_PRICES_H

#include "base/rng.h"
#include "games/battleship/grid/cells.h"

/* Ships lie apart just when they would not overlap if each grew by a cell to the right and below.
 * So that is the space that they pay for, and it takes one more row and column. */
enum { BS_PRICED_CELLS = BS_CELL_LIMIT + BS_STRIDE };

typedef struct bs_prices {
    int width; /* With that column and row. */
    int height;
    bool apart;
    const bs_cells *hits;
    uint8_t ships[BS_PRICED_CELLS];   /* How many lie on each cell. */
    int32_t cost[BS_PRICED_CELLS];    /* For one more. */
    int32_t history[BS_PRICED_CELLS]; /* The part of the cost that comes from past faults. */
} bs_prices;

/* The sum of the costs above and to the left of each cell. */
typedef struct bs_price_sums {
    int32_t before[BS_PRICED_CELLS + BS_STRIDE];
} bs_price_sums;

/* The space that a ship pays for, from its first cell. */
typedef struct bs_footprint {
    unsigned across;
    unsigned down; /* In cells, so BS_STRIDE for each row. */
} bs_footprint;

static inline bs_footprint bs_footprint_of(const bs_prices *prices, int length, int orientation)
{
    int columns = (orientation == BS_DOWN ? 1 : length) + prices->apart;
    int rows = (orientation == BS_DOWN ? length : 1) + prices->apart;
    return (bs_footprint){(unsigned)columns, bs_cell_at(0, rows)};
}

/* bs_prices_cost() in four look-ups. */
static inline int32_t bs_summed_cost(const bs_price_sums *sums, unsigned first, bs_footprint size)
{
    const int32_t *corner = sums->before + first;
    return (corner[size.down + size.across] - corner[size.down]) - (corner[size.across] - *corner);
}

/* Starts with no ship and no history. It keeps `hits`. */
void bs_prices_init(bs_prices *prices, int width, int height, bool apart, const bs_cells *hits);

void bs_prices_lay(bs_prices *prices, bs_placement placement);
void bs_prices_lift(bs_prices *prices, bs_placement placement);

/* What one more ship would pay in a placement. */
int32_t bs_prices_cost(const bs_prices *prices, bs_placement placement);

/* `sums` starts zeroed. */
void bs_prices_sum(const bs_prices *prices, bs_price_sums *sums);

/* Moves the price of each faulty cell by `step` to twice that, and lets that of empty water fall
 * back by `step`. False if there is no fault. */
bool bs_prices_adjust(bs_prices *prices, int step, games_rng *rng);

#endif
