/* The bs_grid handle: putting ships, shooting, and what follows from the shots. */
#include "games/battleship/grid/grid.h"

#include "text/error.h"
#include "text/name.h"

#include <stdlib.h>
#include <string.h>

games_status bs_check_size(int width, int height, games_error *error)
{
    if (width >= 1 && width <= BS_MAX_SIDE && height >= 1 && height <= BS_MAX_SIDE)
        return GAMES_OK;
    return FAIL(error, GAMES_ERR_ARGUMENT, "error.grid_size", NUMBER("max", BS_MAX_SIDE),
                NUMBER("width", width), NUMBER("height", height));
}

void bs_grid_init(bs_grid *grid, int width, int height)
{
    grid->width = (uint8_t)width;
    grid->height = (uint8_t)height;
    for (int y = 0, index = 0; y < height; y++) {
        for (int x = 0; x < width; x++, index++) {
            grid->order[index] = (uint16_t)bs_cell_at(x, y);
            grid->rank[bs_cell_at(x, y)] = (uint16_t)index;
        }
    }
    bs_grid_clear(grid);
}

void bs_grid_clear(bs_grid *grid)
{
    grid->ship_count = 0;
    grid->life = 0;
    memset(grid->ships, 0, sizeof grid->ships);
    for (int y = 0; y < grid->height; y++)
        grid->water.rows[y] = bs_low_bits(grid->width);
}

void bs_grid_copy_play(bs_grid *into, const bs_grid *from)
{
    memcpy(into, from, offsetof(bs_grid, order) + bs_grid_area(from) * sizeof *from->order);
    memcpy(into->rank, from->rank, bs_cell_at(0, from->height) * sizeof *from->rank);
}

bs_grid *bs_grid_new(int width, int height, games_error *error)
{
    if (bs_check_size(width, height, error) != GAMES_OK)
        return NULL;
    bs_grid *grid = games_allocate(sizeof *grid, error);
    if (grid != NULL)
        bs_grid_init(grid, width, height);
    return grid;
}

bs_grid *bs_grid_clone(const bs_grid *grid, games_error *error)
{
    return games_duplicate(grid, sizeof *grid, error);
}

void bs_grid_free(bs_grid *grid)
{
    free(grid);
}

int bs_grid_width(const bs_grid *grid)
{
    return grid != NULL ? grid->width : 0;
}

int bs_grid_height(const bs_grid *grid)
{
    return grid != NULL ? grid->height : 0;
}

bool bs_grid_contains(const bs_grid *grid, bs_coord cell)
{
    return grid != NULL && bs_is_within(cell, grid->width, grid->height);
}

static bs_placement placement_of(bs_position position)
{
    return bs_placement_at(bs_cell_at(position.first.x, position.first.y), position.length,
                           position.orientation);
}

NOINLINE static games_status check_margin(const bs_grid *grid, bs_placement placement)
{
    bs_cells spare;
    return bs_cells_hold(bs_grid_room(grid, &spare), placement) ? GAMES_OK : GAMES_ERR_SHIPS_TOUCH;
}

games_status bs_grid_check_room(const bs_grid *grid, bs_position position)
{
    if (!bs_grid_contains(grid, position.first))
        return GAMES_ERR_OFF_BOARD;
    int room = position.orientation == BS_DOWN ? grid->height - position.first.y
                                               : grid->width - position.first.x;
    if (position.length > room)
        return GAMES_ERR_OFF_BOARD;
    if (!bs_cells_hold(&grid->water, placement_of(position)))
        return GAMES_ERR_SHIPS_OVERLAP;
    return grid->apart ? check_margin(grid, placement_of(position)) : GAMES_OK;
}

static int life_in(const bs_grid *grid, bs_placement placement)
{
    int life = 0;
    for (int i = 0; i < placement.length; i++)
        life += !bs_grid_was_shot(grid, bs_placement_cell(placement, i));
    return life;
}

void bs_grid_add(bs_grid *grid, bs_placement placement)
{
    grid->ships[grid->ship_count++] = placement;
    grid->life += grid->shot_count > 0 ? life_in(grid, placement) : placement.length;
    bs_cells_take(&grid->water, placement);
}

games_status bs_grid_put(bs_grid *grid, const char *name, bs_position position)
{
    if (grid == NULL || position.length < 1 || !bs_is_orientation(position.orientation))
        return GAMES_ERR_ARGUMENT;
    if (grid->shot_count > 0)
        return GAMES_ERR_SHOOTING_BEGUN;
    if (grid->ship_count == BS_MAX_SHIPS)
        return GAMES_ERR_TOO_MANY_SHIPS;
    TRY(bs_grid_check_room(grid, position));
    TRY(games_name_set(grid->names[grid->ship_count], name != NULL ? name : ""));
    bs_grid_add(grid, placement_of(position));
    return GAMES_OK;
}

games_status bs_read_lengths(const int *lengths, size_t count, int present, bs_placement *ships)
{
    if (lengths == NULL && count > 0)
        return GAMES_ERR_ARGUMENT;
    if (count > (size_t)(BS_MAX_SHIPS - present))
        return GAMES_ERR_TOO_MANY_SHIPS;
    for (size_t i = 0; i < count; i++) {
        if (lengths[i] < 1)
            return GAMES_ERR_ARGUMENT;
        if (lengths[i] > BS_MAX_SIDE)
            return GAMES_ERR_FLEET_TOO_BIG;
        ships[i] = bs_placement_at(0, lengths[i], BS_ACROSS);
    }
    return GAMES_OK;
}

int bs_grid_ship_count(const bs_grid *grid)
{
    return grid != NULL ? grid->ship_count : 0;
}

games_status bs_grid_ship(const bs_grid *grid, int index, bs_ship *ship, bs_position *position)
{
    if (index < 0 || index >= bs_grid_ship_count(grid))
        return GAMES_ERR_ARGUMENT;
    if (ship != NULL) {
        bs_ship_init(ship, grid->names[index], grid->ships[index].length);
        ship->life = life_in(grid, grid->ships[index]);
    }
    if (position != NULL)
        *position = bs_position_of(grid->ships[index]);
    return GAMES_OK;
}

bool bs_grid_has_ship(const bs_grid *grid, bs_coord cell)
{
    return bs_grid_contains(grid, cell) && !bs_cells_have(&grid->water, bs_cell_at(cell.x, cell.y));
}

int bs_grid_ship_at(const bs_grid *grid, bs_coord cell)
{
    if (!bs_grid_has_ship(grid, cell))
        return BS_NO_SHIP;
    /* Exactly one covers it. To stop there would cost a branch that nothing predicts. */
    int found = 0;
    for (int ship = 1; ship < grid->ship_count; ship++)
        found += ship * bs_placement_covers(grid->ships[ship], bs_cell_at(cell.x, cell.y));
    return found;
}

bool bs_grid_is_shot(const bs_grid *grid, bs_coord cell)
{
    return bs_grid_contains(grid, cell) && bs_grid_was_shot(grid, bs_cell_at(cell.x, cell.y));
}

bs_mark bs_grid_mark(const bs_grid *grid, bs_coord cell, bool show_ships)
{
    if (bs_grid_is_shot(grid, cell))
        return bs_grid_has_ship(grid, cell) ? BS_MARK_HIT : BS_MARK_MISS;
    if (!show_ships || !bs_grid_contains(grid, cell))
        return BS_MARK_UNKNOWN;
    return bs_grid_has_ship(grid, cell) ? BS_MARK_SHIP : BS_MARK_WATER;
}

int bs_grid_sunk_by(const bs_grid *grid, int ship)
{
    if (ship >= grid->ship_count)
        return BS_AFLOAT;
    int last = 0;
    for (int i = 0; i < grid->ships[ship].length; i++) {
        int rank = grid->rank[bs_placement_cell(grid->ships[ship], i)];
        last = rank > last ? rank : last;
    }
    return last < grid->shot_count ? last : BS_AFLOAT;
}

bs_result bs_grid_answer(const bs_grid *grid, int index, int *sunk)
{
    int ship = bs_grid_ship_at(grid, bs_coord_of(grid->order[index]));
    bool sank = ship != BS_NO_SHIP && bs_grid_sunk_by(grid, ship) == index;
    *sunk = sank ? ship : BS_NO_SHIP;
    return sank ? BS_SUNK : ship != BS_NO_SHIP ? BS_HIT : BS_MISSED;
}

static games_status check_shot(const bs_grid *grid, bs_coord cell)
{
    if (grid == NULL)
        return GAMES_ERR_ARGUMENT;
    return bs_grid_contains(grid, cell) ? GAMES_OK : GAMES_ERR_OFF_BOARD;
}

games_status bs_grid_shoot(bs_grid *grid, bs_coord cell, bs_result *result)
{
    TRY(check_shot(grid, cell));
    bool fresh = bs_grid_fire(grid, bs_cell_at(cell.x, cell.y));
    int sunk;
    if (result != NULL)
        *result = fresh ? bs_grid_answer(grid, grid->shot_count - 1, &sunk) : BS_MISSED;
    return GAMES_OK;
}

bs_grid *bs_grid_after(const bs_grid *grid, bs_coord cell, bs_result *result, games_error *error)
{
    if (games_report(error, check_shot(grid, cell)) != GAMES_OK)
        return NULL;
    bs_grid *next = bs_grid_clone(grid, error);
    bs_grid_shoot(next, cell, result);
    return next;
}

bool bs_grid_is_complete(const bs_grid *grid)
{
    return grid != NULL && grid->life == 0;
}
