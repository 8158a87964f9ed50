/* The room that a ship needs. Ships that are kept `apart` share neither a side nor a corner, so
 * each also takes its margin: the cells all round it. */
#ifndef LIB_GAMES_BATTLESHIP_GRID_ROOM_H
#define LIB_GAMES_BATTLESHIP_GRID_ROOM_H

#include "games/battleship/grid/cells.h"

/* Takes out whatever the set has of a placement and its margin. */
void bs_cells_take_with_margin(bs_cells *set, bs_placement placement);

/* Whether the set has a cell in the margin of a placement. */
bool bs_cells_touch(const bs_cells *set, bs_placement placement);

/* False if `count` ships, of `cells` cells in all, are too many to lie apart in `room`. */
bool bs_might_fit_apart(const bs_cells *room, int count, int cells);

/* Leaves what the other ships may use, once one lies in a placement that `room` holds. */
static inline void bs_take_room(bs_cells *room, bs_placement placement, bool apart)
{
    if (apart)
        bs_cells_take_with_margin(room, placement);
    else
        bs_cells_take(room, placement);
}

#endif
