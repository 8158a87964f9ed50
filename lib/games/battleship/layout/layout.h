/* Finding room for a fleet. Each call places `ships`, whose lengths are set.
 * Records depend on the layout that a seed gives, so none of this may ever change. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_LAYOUT_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_LAYOUT_H

#include "base/rng.h"
#include "games/battleship/grid/grid.h"

/* What a search may spend before it gives up: a few tenths of a second on the largest grid. */
enum { BS_SEARCH_STEPS = 300000 };

/* One of the placements of a ship on the grid without its ships, all equally likely. There must be
 * one. A ship of one cell has two, like any other. */
static inline bs_placement bs_draw_placement(const bs_grid *grid, int length, games_rng *rng)
{
    uint32_t columns = length <= grid->width ? (uint32_t)(grid->width - length + 1) : 0;
    uint32_t rows = length <= grid->height ? (uint32_t)(grid->height - length + 1) : 0;
    uint32_t across = columns * grid->height;
    uint32_t drawn = games_rng_below(rng, across + rows * grid->width);
    bool down = drawn >= across;
    uint32_t index = down ? drawn - across : drawn;
    uint32_t per_row = down ? grid->width : columns;
    return bs_placement_at(index / per_row * BS_STRIDE + index % per_row, length, down);
}

/* Moves a ship to one of the placements that `room` holds, all equally likely, and returns how many
 * they are. */
int bs_drop_anywhere(const bs_cells *room, bs_placement *ship, games_rng *rng);

/* A layout in the grid's room, with every one equally likely unless it is crowded. */
games_status bs_random_layout(const bs_grid *grid, bs_placement *ships, int count, uint64_t seed);

/* Any layout within `room`, paid for out of `steps`. GAMES_ERR_FLEET_TOO_BIG if it proves
 * that there is none, and GAMES_ERR_FLEET_TOO_CROWDED if the steps run out. */
games_status bs_search_layout(const bs_cells *room, bool apart, bs_placement *ships, int count,
                              games_rng *rng, int *steps);

#endif
