/* Cells, the runs of cells that ships take, and sets of cells. None depends on a grid's size. */
#ifndef LIB_GAMES_BATTLESHIP_GRID_CELLS_H
#define LIB_GAMES_BATTLESHIP_GRID_CELLS_H

#include "base/base.h"

#include <games/battleship.h>

/* A cell is the number BS_STRIDE * y + x, below BS_CELL_LIMIT. */
enum {
    BS_STRIDE = 32,
    BS_CELL_LIMIT = BS_STRIDE * BS_MAX_SIDE,
    BS_MAX_CELLS = BS_MAX_SIDE * BS_MAX_SIDE
};

/* Where a ship lies: a packed bs_position, within the largest grid. */
typedef struct bs_placement {
    uint16_t first;
    uint8_t length;
    uint8_t orientation;
} bs_placement;

/* Bit x of row y. */
typedef struct bs_cells {
    uint32_t rows[BS_MAX_SIDE];
} bs_cells;

static inline unsigned bs_cell_at(int x, int y)
{
    return (unsigned)(BS_STRIDE * y + x);
}

static inline bs_coord bs_coord_of(unsigned cell)
{
    return (bs_coord){(int)(cell % BS_STRIDE), (int)(cell / BS_STRIDE)};
}

static inline bool bs_is_within(bs_coord cell, int width, int height)
{
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
}

static inline bool bs_is_orientation(bs_orientation orientation)
{
    return orientation == BS_ACROSS || orientation == BS_DOWN;
}

static inline bs_placement bs_placement_at(unsigned first, int length, int orientation)
{
    return (bs_placement){(uint16_t)first, (uint8_t)length, (uint8_t)orientation};
}

static inline bs_position bs_position_of(bs_placement placement)
{
    return (bs_position){placement.length, bs_coord_of(placement.first),
                         (bs_orientation)placement.orientation};
}

/* From each cell of a placement to the next. */
static inline unsigned bs_placement_step(bs_placement placement)
{
    return 1 + (BS_STRIDE - 1U) * placement.orientation;
}

static inline unsigned bs_placement_cell(bs_placement placement, int index)
{
    return placement.first + (unsigned)index * bs_placement_step(placement);
}

static inline bool bs_placement_covers(bs_placement placement, unsigned cell)
{
    unsigned step = bs_placement_step(placement);
    unsigned distance = cell - placement.first;
    return (distance < step * placement.length) & ((distance & (step - 1)) == 0);
}

/* A ship of one cell lies the same either way, so random layouts try only one. */
static inline int bs_orientations_of(int length)
{
    return length > 1 ? 2 : 1;
}

static inline uint32_t bs_low_bits(int count)
{
    return ((uint32_t)1 << count) - 1;
}

static inline bool bs_cells_have(const bs_cells *set, unsigned cell)
{
    return set->rows[cell / BS_STRIDE] >> cell % BS_STRIDE & 1;
}

static inline void bs_cells_flip(bs_cells *set, unsigned cell)
{
    set->rows[cell / BS_STRIDE] ^= (uint32_t)1 << cell % BS_STRIDE;
}

static inline int bs_cells_count(const bs_cells *set)
{
    int count = 0;
    for (int y = 0; y < BS_MAX_SIDE; y += 2)
        count += games_count_bits((uint64_t)set->rows[y] << 32 | set->rows[y + 1]);
    return count;
}

/* The x of each cell of row `y` from which `length` cells of the set follow. */
static inline uint32_t bs_cells_starts(const bs_cells *set, int y, int length, int orientation)
{
    if (orientation == BS_DOWN && y + length > BS_MAX_SIDE)
        return 0;
    uint32_t starts = set->rows[y];
    for (int i = 1; i < length; i++)
        starts &= orientation == BS_DOWN ? set->rows[y + i] : set->rows[y] >> i;
    return starts;
}

/* bs_cells_starts() for every row at once, in loops that a compiler can give to vectors. */
static inline bs_cells bs_cells_all_starts(const bs_cells *set, int length, int orientation)
{
    bs_cells starts = *set;
    for (int i = 1; i < length; i++) {
        if (orientation == BS_DOWN) {
            for (int y = 0; y < BS_MAX_SIDE - i; y++)
                starts.rows[y] &= set->rows[y + i];
            starts.rows[BS_MAX_SIDE - i] = 0;
        } else {
            for (int y = 0; y < BS_MAX_SIDE; y++)
                starts.rows[y] &= set->rows[y] >> i;
        }
    }
    return starts;
}

/* Whether the set has every cell of a placement. Only the first cell need be on the largest grid.
 */
static inline bool bs_cells_hold(const bs_cells *set, bs_placement placement)
{
    bs_coord first = bs_coord_of(placement.first);
    return bs_cells_starts(set, first.y, placement.length, placement.orientation) >> first.x & 1;
}

/* Takes out a placement that the set holds. */
static inline void bs_cells_take(bs_cells *set, bs_placement placement)
{
    for (int i = 0; i < placement.length; i++)
        bs_cells_flip(set, bs_placement_cell(placement, i));
}

#endif
