#include "games/battleship/placer.h"

#include "games/battleship/layout/layout.h"
#include "games/battleship/layout/repair.h"
#include "games/battleship/rules.h"

enum {
    ROOMY = 4, /* Cells of water for each cell of ship, from which a uniform draw is quick. */
    QUICK_STEPS = 1500,
    /* The ships already down may leave no layout, so the search must end. It goes on for longer
     * with each fleet's worth of moves that has been spent. */
    ROUNDS_PER_FLEET = 512,
    MAX_FLEETS = 8
};

/* Where ships may not touch, much of the water is unusable, so the whole fleet is compared with
 * the whole grid. */
static bool is_roomy(const bs_game *game, const bs_grid *own)
{
    int cells = 0;
    for (int ship = own->apart ? 0 : own->ship_count; ship < game->ship_count; ship++)
        cells += game->lengths[ship];
    return ROOMY * cells <= (own->apart ? (int)bs_grid_area(own) : bs_cells_count(&own->water));
}

static bool plan(const bs_game *game, bs_placement *ships, games_rng *rng)
{
    const bs_grid *own = &game->grids[game->base.to_move];
    int count = bs_ships_to_place(game, own, ships);
    if (is_roomy(game, own))
        return bs_random_layout(own, ships, count, games_rng_next(rng)) == GAMES_OK;
    int steps = QUICK_STEPS;
    bs_cells spare;
    games_status status =
        bs_search_layout(bs_grid_room(own, &spare), own->apart, ships, count, rng, &steps);
    if (status != GAMES_ERR_FLEET_TOO_CROWDED)
        return status == GAMES_OK;
    uint64_t fleets = 1 + game->base.moves / game->ship_count;
    int64_t rounds = ROUNDS_PER_FLEET * (int64_t)(fleets < MAX_FLEETS ? fleets : MAX_FLEETS);
    return bs_repair_in_room(own, ships, count, rounds, rng);
}

NOINLINE games_action bs_any_placement(const bs_game *game, games_rng *rng)
{
    games_action legal[2 * BS_MAX_CELLS];
    size_t count = bs_legal(&game->base, legal, COUNT_OF(legal));
    return legal[games_rng_below(rng, (uint32_t)count)];
}

games_action bs_plan_placement(const bs_game *game, games_rng *rng)
{
    bs_placement ships[BS_MAX_SHIPS] = {0};
    /* At a dead end, any moves will do that lead to `clear`. */
    if (!plan(game, ships, rng))
        return bs_any_placement(game, rng);
    return bs_placement_action(ships[0].first, ships[0].orientation);
}
