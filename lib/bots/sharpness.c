#include "bots/sharpness.h"

#include "base/exp.h"

void games_par_note(games_par *par, int players, const games_scores *scores)
{
    games_par with = *par;
    bool differ = false;
    for (int seat = 0; seat < players; seat++) {
        with.total += GAMES_FULL_SCORE + scores->of[seat];
        with.contenders |= (uint32_t)(scores->of[seat] > -GAMES_FULL_SCORE) << seat;
        differ |= scores->of[seat] != scores->of[0];
    }
    with.games++;
    if (differ)
        *par = with;
}

/* They are even if no seat has lost to another. */
static double odds_against(games_par par)
{
    int64_t lost = par.games * games_count_bits(par.contenders) * 2 * GAMES_FULL_SCORE - par.total;
    return lost == 0 ? 1 : (double)lost / (double)par.total;
}

double games_sharpen(double value, double sharpness, games_par par)
{
    double won = 1 + value, lost = 1 - value;
    if (lost <= 0)
        return value;
    won *= games_exp((sharpness - 1) * games_log_odds(won / lost * odds_against(par)));
    return (won - lost) / (won + lost);
}
