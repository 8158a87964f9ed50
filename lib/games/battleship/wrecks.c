/* Where the sunk ships lie. An attacker is told only which shot sank one, so a cell is certain
 * only if every way for the ship to lie among the earlier hits covers it. */
#include "games/battleship/game.h"
#include "games/battleship/knowledge.h"

static bool all_cover(const bs_placement *placements, int count, unsigned cell)
{
    for (int i = 0; i < count; i++)
        if (!bs_placement_covers(placements[i], cell))
            return false;
    return true;
}

/* Moves the hits that a wreck must cover from `unclaimed` to `own`. */
static void claim_cells(const bs_view *view, bs_wreck wreck, bs_cells *own, bs_cells *unclaimed)
{
    bs_cells room = bs_cells_union(own, unclaimed);
    bs_placement placements[BS_MAX_THROUGH];
    /* There is at least one: where the ship really lies. */
    int count = bs_placements_of_wreck(view, &room, wreck, placements);
    for (int i = 0; i < wreck.length; i++) {
        unsigned cell = bs_placement_cell(placements[0], i);
        if (bs_cells_have(unclaimed, cell) && all_cover(placements, count, cell)) {
            bs_cells_flip(own, cell);
            bs_cells_flip(unclaimed, cell);
        }
    }
}

static bs_cells deduce_sunk_cells(const bs_view *view, int rounds)
{
    bs_cells claimed[BS_MAX_SHIPS] = {{{0}}};
    bs_cells unclaimed = view->hits;
    /* What one wreck claims can settle where another lies. */
    for (int round = 0; round < rounds; round++)
        for (int wreck = 0; wreck < view->wreck_count; wreck++)
            claim_cells(view, view->wrecks[wreck], &claimed[wreck], &unclaimed);
    bs_cells sunk;
    for (int y = 0; y < BS_MAX_SIDE; y++)
        sunk.rows[y] = view->hits.rows[y] & ~unclaimed.rows[y];
    return sunk;
}

static bs_cells sunk_cells(const bs_game *game, int viewer, int seat)
{
    if (!bs_sees_fleet(game, viewer, seat)) {
        bs_view view;
        bs_view_read(&view, game, seat);
        return deduce_sunk_cells(&view, game->ship_count);
    }
    const bs_grid *grid = &game->grids[seat];
    bs_cells sunk = {{0}};
    for (int ship = 0; ship < grid->ship_count; ship++)
        if (bs_grid_sunk_by(grid, ship) != BS_AFLOAT)
            for (int i = 0; i < grid->ships[ship].length; i++)
                bs_cells_flip(&sunk, bs_placement_cell(grid->ships[ship], i));
    return sunk;
}

size_t bs_game_sunk_cells(const bs_game *game, int viewer, int seat, bs_coord *out, size_t capacity)
{
    if (!bs_can_ask(game, viewer, seat))
        return 0;
    bs_cells sunk = sunk_cells(game, viewer, seat);
    size_t count = 0;
    for (int y = 0; y < BS_MAX_SIDE; y++)
        for (uint32_t row = sunk.rows[y]; row != 0; row &= row - 1)
            LIST_ADD(out, capacity, count, ((bs_coord){games_lowest_bit(row), y}));
    return count;
}
