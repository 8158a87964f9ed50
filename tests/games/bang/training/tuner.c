/* Simultaneous perturbation. Each deal is played twice, with all the weights of each seat nudged at
 * random one way and then the other, and the weights move towards each nudge that won. */
#include "tuner.h"

#include "deals.h"
#include "games/bang/bots/normal/options.h"
#include "games/bang/engine/engine.h"

#include <math.h>

enum { SEED = 1, COUNT = sizeof(bang_weights) / sizeof(double) };

/* The first step, as a share of a nudge. It shrinks evenly to nothing. */
static const double first_step = 0.0006;

typedef union weight_array {
    bang_weights named;
    double at[COUNT];
} weight_array;

typedef struct tuning {
    weight_array weights;
    int used[COUNT]; /* The places of the weights that are tuned. */
    int used_count;
    double nudges[BANG_MAX_PLAYERS][COUNT]; /* In the order of `used`. */
    weight_array nudged[BANG_MAX_PLAYERS];
} tuning;

static void turn_nudges_at_random(double *nudges, int count, games_rng *rng)
{
    uint64_t bits = 0;
    for (int i = 0; i < count; i++, bits >>= 1) {
        if (i % 64 == 0)
            bits = games_rng_next(rng);
        nudges[i] *= (int)(bits & 1) * 2 - 1;
    }
}

static bang_seats winners_with(tuning *work, const bang_game *deal, double way)
{
    bang_scorer scorers[BANG_MAX_PLAYERS];
    for (int seat = 0; seat < deal->base.players; seat++) {
        for (int i = 0; i < work->used_count; i++)
            work->nudged[seat].at[work->used[i]] =
                work->weights.at[work->used[i]] + way * work->nudges[seat][i];
        scorers[seat] = (bang_scorer){.weights = &work->nudged[seat].named};
    }
    bang_game game = *deal;
    while (goes_on(&game)) {
        int turn = game.turn;
        bang_apply_legal(&game, bang_normal_move(&game, &scorers[game.base.to_move]));
        if (game.turn != turn)
            bang_forget_stance(&scorers[turn]);
    }
    return game.winners;
}

static void learn_from_a_deal(tuning *work, double step, games_rng *rng)
{
    bang_game deal;
    deal_a_game(&deal, rng);
    for (int seat = 0; seat < deal.base.players; seat++)
        turn_nudges_at_random(work->nudges[seat], work->used_count, rng);
    bang_seats one_way = winners_with(work, &deal, 1);
    bang_seats other_way = winners_with(work, &deal, -1);
    BANG_FOR_EACH (seat, one_way ^ other_way) {
        double towards = BANG_HAS(one_way, seat) ? step : -step;
        for (int i = 0; i < work->used_count; i++)
            work->weights.at[work->used[i]] += towards * work->nudges[seat][i];
    }
}

static double rounded(double weight)
{
    return round(weight * 100) / 100;
}

/* Self-play hardly cares whether the Sheriff fires his last BANG! at a known Outlaw who cannot
 * dodge it, but to hold fire looks absurd. */
static void keep_it_sensible(bang_weights *weights)
{
    double sure_wound = weights->enmity[BANG_SHERIFF][BANG_OUTLAW] * weights->wound[4];
    weights->last_bang =
        fmin(weights->last_bang, rounded(0.9 * sure_wound - weights->cost[BANG_BANG]));
}

void tune(bang_weights *weights, long deals)
{
    tuning work = {.weights.named = *weights};
    for (int i = 0; i < COUNT; i++) {
        if (work.weights.at[i] == 0)
            continue;
        for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
            work.nudges[seat][work.used_count] = 0.1 + 0.15 * fabs(work.weights.at[i]);
        work.used[work.used_count++] = i;
    }
    games_rng rng = {SEED};
    for (long deal = 0; deal < deals; deal++)
        learn_from_a_deal(&work, first_step * (double)(deals - deal) / (double)deals, &rng);
    for (int i = 0; i < COUNT; i++)
        work.weights.at[i] = rounded(work.weights.at[i]);
    *weights = work.weights.named;
    keep_it_sensible(weights);
}
