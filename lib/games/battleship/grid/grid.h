/* One grid, and the rules of putting ships on it and shooting at it. */
#ifndef LIB_GAMES_BATTLESHIP_GRID_GRID_H
#define LIB_GAMES_BATTLESHIP_GRID_GRID_H

#include "games/battleship/grid/room.h"

struct bs_grid {
    uint8_t width;
    uint8_t height;
    uint8_t ship_count;
    bool apart;          /* Its ships may not touch. */
    uint16_t life;       /* How many cells have a ship and have not been shot. */
    uint16_t shot_count; /* Repeats left out. */
    bs_placement ships[BS_MAX_SHIPS];
    bs_cells water; /* The cells of the grid that have no ship. */
    /* Every cell once: those shot, in the order of the shots, and then the others. So one array is
     * both the history and the ready list of legal shots. */
    uint16_t order[BS_MAX_CELLS];
    uint16_t rank[BS_CELL_LIMIT]; /* Each cell's index in `order`. */
    char names[BS_MAX_SHIPS][GAMES_MAX_NAME + 1];
};

enum { BS_AFLOAT = -1 };

/* Makes an empty grid of a zeroed one. */
void bs_grid_init(bs_grid *grid, int width, int height);

/* Refuses a width or a height that is not 1 to 26. */
games_status bs_check_size(int width, int height, games_error *error);

/* Turns a caller's lengths into ships that are yet to be placed, beside `present` other ships. */
games_status bs_read_lengths(const int *lengths, size_t count, int present, bs_placement *ships);

/* GAMES_OK if a ship may lie there. Its length is 1 or more. */
games_status bs_grid_check_room(const bs_grid *grid, bs_position position);

/* Adds a ship that has room, under the name that is already at its index. */
void bs_grid_add(bs_grid *grid, bs_placement placement);

/* Takes back every ship, and keeps the names and the shots. */
void bs_grid_clear(bs_grid *grid);

/* Copies the ships and the shots to a grid that has the same size and names. */
void bs_grid_copy_play(bs_grid *into, const bs_grid *from);

/* The index in `order` of the shot that sank a ship, or BS_AFLOAT. */
int bs_grid_sunk_by(const bs_grid *grid, int ship);

/* What the shot at `index` in `order` was answered. `sunk` is the ship it sank, or BS_NO_SHIP. */
bs_result bs_grid_answer(const bs_grid *grid, int index, int *sunk);

/* What is known of a cell, with or without a sight of the ships. */
bs_mark bs_grid_mark(const bs_grid *grid, bs_coord cell, bool show_ships);

/* The cells that one more ship may cover. They are worked out in `spare` if the ships lie apart. */
static inline const bs_cells *bs_grid_room(const bs_grid *grid, bs_cells *spare)
{
    if (!grid->apart)
        return &grid->water;
    *spare = grid->water;
    for (int ship = 0; ship < grid->ship_count; ship++)
        bs_cells_take_with_margin(spare, grid->ships[ship]);
    return spare;
}

static inline unsigned bs_grid_area(const bs_grid *grid)
{
    return (unsigned)grid->width * grid->height;
}

static inline bool bs_grid_was_shot(const bs_grid *grid, unsigned cell)
{
    return grid->rank[cell] < grid->shot_count;
}

/* Makes a cell, which is at `index` in `order`, the shot number `next`, and tells whether it has a
 * ship. The caller counts the shot and the hit. */
static inline bool bs_grid_strike(bs_grid *grid, unsigned cell, unsigned index, unsigned next)
{
    uint16_t displaced = grid->order[next];
    grid->order[index] = displaced;
    grid->rank[displaced] = (uint16_t)index;
    grid->order[next] = (uint16_t)cell;
    grid->rank[cell] = (uint16_t)next;
    return !bs_cells_have(&grid->water, cell);
}

/* Shoots a cell of the grid. False if it was shot before, which changes nothing. */
static inline bool bs_grid_fire(bs_grid *grid, unsigned cell)
{
    if (bs_grid_was_shot(grid, cell))
        return false;
    grid->life -= bs_grid_strike(grid, cell, grid->rank[cell], grid->shot_count++);
    return true;
}

#endif
