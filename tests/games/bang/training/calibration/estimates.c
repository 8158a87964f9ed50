#include "estimates.h"

#include "games/bang/bots/hard/playout.h"
#include "games/bang/bots/hard/worlds.h"
#include "games/bang/engine/engine.h"

static bang_estimate estimate_after(const bang_game *game, games_action move, games_rng *rng)
{
    /* The default budget gives a move 66 worlds or more, and a small one as few as 4. */
    static const int sizes[] = {4, 8, 16, 66, 66, 66, 66, 100};
    const bang_model model = {&bang_tuned_weights, &bang_trained_networks};
    static bang_worlds worlds;
    bang_game world;
    int count = sizes[games_rng_below(rng, COUNT_OF(sizes))];
    double total = 0;
    int64_t effort = 0;
    bang_worlds_begin(&worlds, game, game->base.to_move, rng);
    for (int i = 0; i < count; i++) {
        bang_worlds_next(&worlds, &world, rng);
        total += bang_play_out(&model, &world, move, BANG_HORIZON, &effort);
    }
    return (bang_estimate){total / count, count};
}

void estimate_moves(long number, const bot_game *played, estimates *found)
{
    games_rng rng = {(uint64_t)number};
    bang_game game = played->start;
    found->first_move = (int)games_rng_below(&rng, MOVES_PER_ESTIMATE);
    found->count = 0;
    for (int i = 0; i < played->count; bang_apply_legal(&game, played->moves[i++]))
        if (i % MOVES_PER_ESTIMATE == found->first_move)
            found->list[found->count++] = estimate_after(&game, played->moves[i], &rng);
}
