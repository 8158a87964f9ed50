/* Uniformly random moves, drawn without listing the legal ones. */
#include "games/battleship/rules.h"

#include "games/battleship/layout/layout.h"
#include "games/battleship/placer.h"

enum { BLIND_TRIES = 16 };

/* The first blind draw that fits is uniform among those that fit. */
static void place_at_random(bs_game *game, games_rng *rng)
{
    const bs_grid *grid = &game->grids[game->base.to_move];
    bs_cells spare;
    const bs_cells *room = bs_grid_room(grid, &spare);
    for (int tries = 0; tries < BLIND_TRIES; tries++) {
        bs_placement placement = bs_draw_placement(grid, bs_next_length(game), rng);
        if (bs_cells_hold(room, placement)) {
            bs_place(game, placement);
            return;
        }
    }
    bs_play(&game->base, bs_any_placement(game, rng));
}

NOINLINE static size_t place_by_plan(bs_game *game, uint64_t seed, size_t max_moves)
{
    games_rng rng = {seed};
    size_t played = 0;
    for (; played < max_moves && bs_is_placing(game); played++)
        bs_play(&game->base, bs_plan_placement(game, &rng));
    return played;
}

/* The grid being shot at, with its counters copied out so that they stay in registers. */
typedef struct target {
    bs_grid *grid;
    unsigned shot_count;
    unsigned life;
} target;

static inline target load_counters(bs_grid *grid)
{
    return (target){grid, grid->shot_count, grid->life};
}

static inline void store_counters(target at)
{
    at.grid->shot_count = (uint16_t)at.shot_count;
    at.grid->life = (uint16_t)at.life;
}

/* Whether the fleet is still afloat after one more shot. */
static inline bool survives_shot(target *at, unsigned area, bool repeats, games_rng *rng)
{
    unsigned first = repeats ? 0 : at->shot_count;
    unsigned index = first + games_rng_below(rng, area - first);
    if (!repeats || index >= at->shot_count)
        at->life -= bs_grid_strike(at->grid, at->grid->order[index], index, at->shot_count++);
    return at->life > 0;
}

/* Counts `count` shots fired in turn, from the seat to move on. The last of them wins if it has
 * sunk the fleet; else the turn passes. */
static void count_shots(bs_game *game, size_t count)
{
    int seat = game->base.to_move;
    int other = bs_target_of(game, seat);
    game->shots[seat] += count - count / 2;
    game->shots[other] += count / 2;
    game->base.moves += count;
    int next = count % 2 == 1 ? other : seat;
    game->base.to_move = game->grids[next].life > 0 ? next : GAMES_NOBODY;
}

static size_t shoot_in_turn(bs_game *game, games_rng rng, size_t max_shots)
{
    unsigned area = bs_grid_area(&game->grids[0]);
    bool repeats = game->repeats;
    bool solo = game->base.players == 1;
    target theirs = load_counters(&game->grids[bs_target_of(game, game->base.to_move)]);
    target ours = load_counters(&game->grids[game->base.to_move]);
    size_t shots = 0;
    for (bool afloat = true; afloat && shots < max_shots;) {
        afloat = survives_shot(&theirs, area, repeats, &rng);
        shots++;
        if (afloat && shots < max_shots && !solo) {
            afloat = survives_shot(&ours, area, repeats, &rng);
            shots++;
        }
    }
    if (!solo)
        store_counters(ours);
    store_counters(theirs);
    count_shots(game, shots);
    return shots;
}

/* With `again`, only a shot's answer tells who fires the next. */
NOINLINE static size_t shoot_one_by_one(bs_game *game, games_rng rng, size_t max_shots)
{
    size_t shots = 0;
    for (; shots < max_shots && !games_is_over(&game->base); shots++) {
        const bs_grid *grid = &game->grids[bs_target_of(game, game->base.to_move)];
        unsigned first = game->repeats ? 0 : grid->shot_count;
        bs_shoot(game, grid->order[first + games_rng_below(&rng, bs_grid_area(grid) - first)]);
    }
    return shots;
}

size_t bs_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    bs_game *game = (bs_game *)state;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    size_t played = 0;
    for (; played < max_moves && bs_is_placing(game) && !bs_must_plan_ahead(game); played++)
        place_at_random(game, &rng);
    if (bs_is_placing(game))
        played += place_by_plan(game, games_rng_next(&rng), max_moves - played);
    if (played == max_moves)
        return played;
    return played + (game->again ? shoot_one_by_one(game, rng, max_moves - played)
                                 : shoot_in_turn(game, rng, max_moves - played));
}
