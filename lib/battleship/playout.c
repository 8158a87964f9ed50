/* Uniformly random moves, drawn without listing the legal ones. */
#include "battleship/game.h"

#include "battleship/layout.h"

enum { BLIND_TRIES = 16 };

static void play_listed_move(bs_game *game, games_rng *rng)
{
    games_action legal[2 * BS_MAX_CELLS];
    size_t count = bs_legal(&game->base, legal, COUNT_OF(legal));
    bs_apply(&game->base, legal[games_rng_below(rng, (uint32_t)count)], NULL);
}

/* The first blind draw that fits is uniform among those that fit. */
static void place_at_random(bs_game *game, games_rng *rng)
{
    const bs_grid *grid = &game->grids[game->base.to_move];
    for (int tries = 0; tries < BLIND_TRIES; tries++) {
        bs_berth berth = bs_draw_berth(grid, bs_next_length(game), rng);
        if (bs_cells_hold(&grid->water, berth)) {
            bs_place(game, berth);
            return;
        }
    }
    play_listed_move(game, rng);
}

/* Takes the generator by value, so that it stays in a register. */
static size_t shoot_at_random(bs_game *game, games_rng rng, size_t max_shots)
{
    unsigned area = bs_grid_area(&game->grids[0]);
    int seat = (int)game->base.to_move;
    size_t shots = 0;
    for (; shots < max_shots && !games_is_over(&game->base); shots++) {
        bs_grid *target = &game->grids[bs_target_of(game, seat)];
        unsigned first = game->repeats ? 0 : target->shot_count;
        unsigned index = first + games_rng_below(&rng, area - first);
        if (index >= target->shot_count)
            bs_grid_strike(target, index);
        bs_end_shot(game, seat);
        seat = bs_target_of(game, seat);
    }
    return shots;
}

size_t bs_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    bs_game *game = (bs_game *)state;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    size_t played = 0;
    for (; played < max_moves && bs_is_placing(game); played++)
        place_at_random(game, &rng);
    return played + shoot_at_random(game, rng, max_moves - played);
}
