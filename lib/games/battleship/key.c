/* The key of a position: which cells were shot and with what result. */
#include "games/battleship/rules.h"

#include "base/hash.h"

static bool was_all_hit_by(const bs_grid *grid, bs_placement placement, int shot)
{
    for (int i = 0; i < placement.length; i++) {
        unsigned cell = bs_placement_cell(placement, i);
        if (!bs_is_within(bs_coord_of(cell), grid->width, grid->height) ||
            grid->rank[cell] > shot || bs_cells_have(&grid->water, cell))
            return false;
    }
    return true;
}

/* Where a ship may lie: on the shot that sank it, and on earlier hits. That is all that the order
 * of the shots tells whoever cannot see the fleet. 0 for a ship afloat. */
static uint64_t hash_wreck(const bs_grid *grid, int ship)
{
    int shot = bs_grid_sunk_by(grid, ship);
    int length = grid->ships[ship].length;
    uint64_t placements = 0;
    for (int down = 0; shot != BS_AFLOAT && down < bs_orientations_of(length); down++) {
        bs_coord cell = bs_coord_of(grid->order[shot]);
        for (int back = 0; back < length && back <= (down ? cell.y : cell.x); back++) {
            unsigned first = bs_cell_at(cell.x - (down ? 0 : back), cell.y - (down ? back : 0));
            if (was_all_hit_by(grid, bs_placement_at(first, length, down), shot))
                placements += games_hash(first + 1, (uint64_t)down);
        }
    }
    return placements;
}

static uint64_t hash_grid(uint64_t key, const bs_grid *grid, bool visible)
{
    uint64_t shots = 0;
    for (int shot = 0; shot < grid->shot_count; shot++)
        shots += games_hash(grid->order[shot], bs_cells_have(&grid->water, grid->order[shot]));
    key = games_hash(games_hash(key, shots), grid->ship_count);
    for (int ship = 0; ship < grid->ship_count; ship++) {
        bs_placement placement = grid->ships[ship];
        key = visible ? games_hash(games_hash(key, bs_placement_cell(placement, 0)),
                                   bs_placement_cell(placement, placement.length - 1))
                      : games_hash(key, hash_wreck(grid, ship));
    }
    return key;
}

uint64_t bs_key(const games_state *state, int viewer)
{
    const bs_game *game = (const bs_game *)state;
    uint64_t key = games_hash(game->grids[0].width, game->grids[0].height);
    uint64_t rules = game->repeats + 2U * game->grids[0].apart + 4U * game->again;
    key = games_hash(games_hash(key, rules), (uint64_t)state->to_move);
    for (int ship = 0; ship < game->ship_count; ship++)
        key = games_hash(key, game->lengths[ship]);
    for (int seat = 0; seat < state->players; seat++)
        key = hash_grid(key, &game->grids[seat], bs_sees_fleet(game, viewer, seat));
    return key;
}
