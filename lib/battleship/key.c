/* The key of a position: which cells were shot and with what result, in any order. */
#include "battleship/game.h"

#include "core/hash.h"

static uint64_t hash_grid(uint64_t key, const bs_grid *grid, bool visible)
{
    uint64_t shots = 0;
    for (int shot = 0; shot < grid->shot_count; shot++)
        shots += games_hash(grid->order[shot], bs_cells_have(&grid->water, grid->order[shot]));
    key = games_hash(games_hash(key, shots), grid->ship_count);
    for (int ship = 0; ship < grid->ship_count; ship++) {
        bs_berth berth = grid->ships[ship];
        key = visible ? games_hash(games_hash(key, bs_berth_cell(berth, 0)),
                                   bs_berth_cell(berth, berth.length - 1))
                      : games_hash(key, bs_grid_sunk_by(grid, ship) == BS_AFLOAT);
    }
    return key;
}

uint64_t bs_key(const games_state *state, int viewer)
{
    const bs_game *game = (const bs_game *)state;
    uint64_t key = games_hash(game->grids[0].width, game->grids[0].height);
    uint64_t rules = game->repeats + 2U * game->grids[0].apart + 4U * game->again;
    key = games_hash(games_hash(key, rules), (uint64_t)(state->to_move + 1));
    for (int ship = 0; ship < game->ship_count; ship++)
        key = games_hash(key, game->lengths[ship]);
    for (int seat = 0; seat < state->players; seat++)
        key = hash_grid(key, &game->grids[seat], bs_sees_fleet(game, viewer, seat));
    return key;
}
