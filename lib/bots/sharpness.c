#include "bots/sharpness.h"

#include "base/exp.h"

void games_par_note(games_par *par, int players, const games_scores *scores)
{
    int total = 0;
    bool differ = false;
    for (int seat = 0; seat < players; seat++) {
        total += scores->of[seat];
        differ |= scores->of[seat] != scores->of[0];
    }
    if (differ) {
        par->total += total;
        par->count += players;
    }
}

double games_sharpen(double value, double sharpness, games_par par)
{
    double won = 1 + value, lost = 1 - value;
    if (lost <= 0)
        return value;
    double even = par.count == 0 ? 0 : (double)par.total / (double)par.count / GAMES_FULL_SCORE;
    won *= games_exp((sharpness - 1) * games_log_odds(won / lost * (1 - even) / (1 + even)));
    return (won - lost) / (won + lost);
}
