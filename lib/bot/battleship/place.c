/* Placing a fleet. Each move is the first of a random layout of the ships still to place. */
#include "battleship/game.h"
#include "battleship/layout.h"
#include "bot/battleship/bots.h"

enum {
    QUICK_STEPS = BS_SEARCH_STEPS / 20,
    ROOMY = 4, /* Cells of water for each cell of ship, from which a uniform draw is quick. */
    PATIENCE =
        4 /* How many times a seat may place a whole fleet before it stops trying its luck. */
};

/* Gives their lengths to the ships from `first` on, and returns how many cells they need. */
static int list_ships(const bs_game *game, int first, bs_berth *ships)
{
    int cells = 0;
    for (int ship = first; ship < game->ship_count; ship++) {
        ships[ship] = bs_berth_at(0, game->lengths[ship], BS_ACROSS);
        cells += game->lengths[ship];
    }
    return cells;
}

/* Water says little of the room that is left among ships that lie apart, so they go by the whole
 * fleet. Fills `ships` with at least those still to place. */
static bool is_roomy(const bs_game *game, const bs_grid *own, bs_berth *ships)
{
    if (own->apart)
        return ROOMY * list_ships(game, 0, ships) <= (int)bs_grid_area(own);
    return ROOMY * list_ships(game, own->ship_count, ships) <= bs_cells_count(&own->water);
}

static bool plan_at_random(const bs_game *game, const bs_grid *own, bs_berth *ships, games_rng *rng)
{
    int next = own->ship_count;
    int count = game->ship_count - next;
    if (is_roomy(game, own, ships))
        return bs_random_layout(own, ships + next, count, games_rng_next(rng)) == GAMES_OK;
    int steps = QUICK_STEPS;
    bs_cells spare;
    return bs_search_layout(bs_grid_room(own, &spare), own->apart, ships + next, count, rng,
                            &steps) == GAMES_OK;
}

static bool lie_alike(bs_berth a, bs_berth b)
{
    return a.first == b.first && a.orientation == b.orientation;
}

/* The layout that let the match start. False if the ships already down lie elsewhere. */
static bool plan_surely(const bs_game *game, const bs_grid *own, bs_berth *ships)
{
    bool fits = bs_check_fleet(game, ships) == GAMES_OK;
    for (int ship = 0; fits && ship < own->ship_count; ship++)
        fits = lie_alike(ships[ship], own->ships[ship]);
    return fits;
}

/* Seat 1 also allows for the moves that seat 0 may have spent. */
static bool has_lost_patience(const bs_game *game)
{
    int fleets = PATIENCE + game->base.to_move * (PATIENCE + 2);
    return game->base.moves >= (uint64_t)fleets * (game->ship_count + 1U);
}

games_action bs_choose_placement(games_decision *decision)
{
    const bs_game *game = (const bs_game *)decision->state;
    const bs_grid *own = &game->grids[game->base.to_move];
    bs_berth ships[BS_MAX_SHIPS] = {0};
    if ((has_lost_patience(game) && plan_surely(game, own, ships)) ||
        plan_at_random(game, own, ships, &decision->rng))
        return bs_placement_action(ships[own->ship_count].first,
                                   ships[own->ship_count].orientation);
    /* A dead end: any moves will do that lead to `clear`. */
    return decision->legal[games_rng_below(&decision->rng, (uint32_t)decision->legal_count)];
}
