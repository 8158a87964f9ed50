/* Beliefs, worlds and reasons, all from the fleets that agree with the shots. */
#include "games/battleship/bots/advice.h"

#include "games/battleship/bots/bots.h"
#include "games/battleship/game.h"
#include "narration/teller.h"
#include "json/write.h"

enum { SIMULATIONS_PER_FLEET = 50, LEAST_FLEETS = 8, MOST_FLEETS = 10000 };

/* Beliefs need no rollouts, and so can afford more fleets. */
enum { BELIEF_EFFORT = 4 };

/* Chances that differ only by rounding are equal. */
static const double ROUNDING = 1e-9;

int bs_fleets_to_draw(const games_decision *decision)
{
    int fleets = bs_budget_of(decision) / SIMULATIONS_PER_FLEET;
    return LEAST_FLEETS + (fleets < MOST_FLEETS ? fleets : MOST_FLEETS);
}

/* The chances in the grid that the viewer shoots at, or else the seat to move, or else the winner.
 */
static void find_chances(games_decision *decision, int viewer, bs_fleets *walk, bs_heatmap chances)
{
    const bs_game *game = (const bs_game *)decision->state;
    int shooter = viewer >= 0                  ? viewer
                  : games_is_over(&game->base) ? bs_game_winner(game)
                                               : game->base.to_move;
    int seat = bs_target_of(game, shooter);
    if (!bs_sees_fleet(game, viewer, seat)) {
        bs_fleets_start(walk, game, seat, &decision->rng);
        bs_fleets_chances(walk, BELIEF_EFFORT * bs_fleets_to_draw(decision), chances);
        return;
    }
    const bs_grid *grid = &game->grids[seat];
    bs_view_read(&walk->view, game, seat);
    bs_heatmap_clear(&walk->view, chances);
    for (int ship = 0; ship < grid->ship_count; ship++)
        bs_heatmap_mark(&walk->view, grid->ships[ship], 1, chances);
}

games_status bs_believe(games_decision *decision, int viewer, games_writer *out)
{
    bs_fleets walk;
    bs_heatmap chances;
    find_chances(decision, viewer, &walk, chances);
    games_json_array(out, "cells");
    for (int y = 0; y < walk.view.height; y++) {
        games_json_array(out, NULL);
        for (int x = 0; x < walk.view.width; x++)
            games_write_chance(out, NULL, chances[bs_spot_of(&walk.view, bs_cell_at(x, y))]);
        games_json_end_array(out);
    }
    games_json_end_array(out);
    return GAMES_OK;
}

games_status bs_imagine(games_decision *decision, int viewer, games_state *world)
{
    bs_game *game = (bs_game *)world;
    for (int seat = 0; seat < world->players; seat++) {
        if (bs_sees_fleet(game, viewer, seat))
            continue;
        bs_fleets walk;
        bs_fleets_start(&walk, game, seat, &decision->rng);
        bs_grid_clear(&game->grids[seat]);
        for (int ship = 0; ship < walk.puzzle.count; ship++)
            bs_grid_add(&game->grids[seat], walk.ships[ship]);
    }
    return GAMES_OK;
}

void bs_reason(games_decision *decision, const games_teller *teller, const games_evaluation *move,
               games_writer *out)
{
    /* The library itself says that a shot wins. */
    if (bs_is_placing((const bs_game *)decision->state) || (move->proven && move->ends_in == 1))
        return;
    bs_fleets walk;
    bs_heatmap chances;
    find_chances(decision, teller->viewer, &walk, chances);
    const bs_view *view = &walk.view;
    if (!bs_cells_have(&view->unshot, (unsigned)move->action))
        return;
    double chance = chances[bs_spot_of(view, (unsigned)move->action)];
    for (size_t i = 0; i < decision->legal_count; i++) {
        unsigned cell = (unsigned)decision->legal[i];
        if (bs_cells_have(&view->unshot, cell) &&
            chances[bs_spot_of(view, cell)] > chance + ROUNDING)
            return;
    }
    SAY(out, teller->book, chance == 1 ? "battleship.reason.sure" : "battleship.reason.likeliest");
}
