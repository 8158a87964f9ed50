/* `hard` weighs two uses of a shot: finishing a wounded ship, and finding the others. */
#include "bot/battleship/belief.h"
#include "bot/battleship/bots.h"

static const double HUNTING = 0.2;

/* Worths that differ only by rounding are ties, to be broken at random. */
static const double GRAIN = 1e9;

static void survey(const bs_view *view, bs_belief *belief)
{
    bs_chart unshot;
    bs_chart_of(view, &view->unshot, unshot);
    bs_chart_clear(view, belief->crowd);
    for (int length = 1; length <= BS_MAX_SIDE; length++) {
        bs_chart cover;
        double berths = view->afloat[length] > 0 ? bs_chart_cover(view, length, unshot, cover) : 0;
        belief->berths[length] = berths;
        for (int spot = 0, size = bs_chart_size(view); spot < size && berths > 0; spot++)
            belief->crowd[spot] += cover[spot] * (view->afloat[length] / berths);
    }
}

games_action bs_hard_shot(const bs_view *view, int budget, games_rng *rng)
{
    bs_belief belief;
    survey(view, &belief);
    if (!bs_explain_hits(view, budget, &belief))
        return bs_normal_shot(view, rng);
    bs_chart hunting;
    bs_rate_hunting(view, &belief, hunting);
    games_best best = {0};
    for (int y = 0; y < view->height; y++) {
        for (uint32_t row = view->unshot.rows[y]; row != 0; row &= row - 1) {
            unsigned cell = bs_cell_at(games_lowest_bit(row), y);
            int spot = bs_spot_of(view, cell);
            double worth = belief.wounded[spot] + HUNTING * hunting[spot];
            games_best_offer(&best, (games_action)cell, (int64_t)(worth * GRAIN), rng);
        }
    }
    return best.action;
}
