#include "games/battleship/grid/room.h"

/* The rows from `top` to `bottom`, and the same columns of each. */
typedef struct box {
    int top;
    int bottom;
    uint32_t columns;
} box;

static box box_of(bs_placement placement)
{
    bs_coord first = bs_coord_of(placement.first);
    return placement.orientation == BS_DOWN
               ? (box){first.y, first.y + placement.length - 1, (uint32_t)1 << first.x}
               : (box){first.y, first.y, bs_low_bits(placement.length) << first.x};
}

static box with_margin(box hull)
{
    return (box){hull.top - (hull.top > 0), hull.bottom + (hull.bottom < BS_MAX_SIDE - 1),
                 hull.columns | hull.columns << 1 | hull.columns >> 1};
}

void bs_cells_take_with_margin(bs_cells *set, bs_placement placement)
{
    box whole = with_margin(box_of(placement));
    for (int y = whole.top; y <= whole.bottom; y++)
        set->rows[y] &= ~whole.columns;
}

bool bs_cells_touch(const bs_cells *set, bs_placement placement)
{
    box hull = box_of(placement);
    box whole = with_margin(hull);
    for (int y = whole.top; y <= whole.bottom; y++) {
        uint32_t own = y >= hull.top && y <= hull.bottom ? hull.columns : 0;
        if (set->rows[y] & whole.columns & ~own)
            return true;
    }
    return false;
}

/* Ships lie apart just when they would not overlap if each grew by a cell to the right and below.
 * So the grown ships must fit in the room, grown likewise. */
bool bs_might_fit_apart(const bs_cells *room, int count, int cells)
{
    int grown = 0;
    uint32_t above = 0;
    for (int y = 0; y < BS_MAX_SIDE; y++) {
        uint32_t row = room->rows[y] | room->rows[y] << 1;
        grown += games_count_bits(row | above);
        above = row;
    }
    return 2 * (cells + count) <= grown + games_count_bits(above);
}
