/* Placing a fleet. Each move is the first of a random layout of the ships still to place. */
#include "battleship/game.h"
#include "battleship/layout.h"
#include "bot/battleship/bots.h"

enum { QUICK_STEPS = BS_SEARCH_STEPS / 10 };

static bool plan_the_rest(const bs_game *game, const bs_grid *own, bs_berth *ships, games_rng *rng)
{
    int count = game->ship_count - own->ship_count;
    int cells = 0;
    for (int i = 0; i < count; i++) {
        ships[i] = bs_berth_at(0, game->lengths[own->ship_count + i], BS_ACROSS);
        cells += ships[i].length;
    }
    if (4 * cells <= bs_cells_count(&own->water))
        return bs_random_layout(own, ships, count, games_rng_next(rng)) == GAMES_OK;
    int steps = QUICK_STEPS;
    return bs_search_layout(&own->water, ships, count, rng, &steps) == GAMES_OK;
}

games_action bs_choose_placement(games_decision *decision)
{
    const bs_game *game = (const bs_game *)decision->state;
    bs_berth ships[BS_MAX_SHIPS];
    if (plan_the_rest(game, &game->grids[game->base.to_move], ships, &decision->rng))
        return bs_placement_action(ships[0].first, ships[0].orientation);
    return decision->legal[games_rng_below(&decision->rng, (uint32_t)decision->legal_count)];
}
