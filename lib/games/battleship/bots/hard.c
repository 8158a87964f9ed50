/* `hard` weighs two uses of a shot: finishing the wounded ships, and finding the hidden ones.
 * The weights here and in hunt.c were fitted by playing the standard fleet. */
#include "games/battleship/bots/bots.h"

/* What the chance of sinking a ship adds to the chance of hitting it. */
static const double SINKING = 0.4;

/* A shot at a wounded ship gains this fraction if it is also the best for the hunt. */
static const double HUNTING_BONUS = 1.7;

/* What the best shot for the hunt is worth in itself. */
static const double HUNTING = 0.33;

/* A sure hit must be shot some time and may tell something, so it comes before any other. */
static const double SURE = 0.9999;
static const double SURE_WORTH = 100;

/* Worths that differ only by rounding are ties, to be broken at random. */
static const double TIE_PRECISION = 1e9;

static double worth_of(const bs_belief *belief, int spot, double hunting)
{
    if (belief->wounded[spot] > SURE)
        return SURE_WORTH;
    double finishing = belief->wounded[spot] + SINKING * belief->sinking[spot];
    return finishing * (1 + HUNTING_BONUS * hunting) + HUNTING * hunting;
}

games_action bs_hard_shot(const bs_view *view, int budget, bs_workspace *work, games_rng *rng)
{
    if (!bs_explain_hits(view, budget, work))
        return bs_normal_shot(view, rng);
    bs_rate_hunting(view, work);
    double need = bs_need_to_hunt(&work->belief);
    games_best best = {0};
    for (int y = 0; y < view->height; y++) {
        for (uint32_t row = view->unshot.rows[y]; row != 0; row &= row - 1) {
            unsigned cell = bs_cell_at(games_lowest_bit(row), y);
            int spot = bs_spot_of(view, cell);
            double worth = worth_of(&work->belief, spot, need * work->hunting[spot]);
            games_best_offer(&best, (games_action)cell, (int64_t)(worth * TIE_PRECISION), rng);
        }
    }
    return best.action;
}
