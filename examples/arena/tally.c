#include "tally.h"

#include <math.h>

static void add(sample *values, double value)
{
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

static bool plays_as(const result *game, int seat, int role)
{
    return seat_counts(game, seat) && (role == BANG_NO_ROLE || game->roles[seat] == role);
}

static void add_wins(tally *totals, const result *game, int role)
{
    int seats[MAX_BOTS] = {0};
    int wins[MAX_BOTS] = {0};
    for (int seat = 0; seat < game->players; seat++) {
        seats[game->bots[seat]] += plays_as(game, seat, role);
        wins[game->bots[seat]] += plays_as(game, seat, role) && seat_won(game, seat);
    }
    for (int seat = 0; seat < game->players; seat++) {
        int bot = game->bots[seat];
        if (seats[bot] == 0)
            continue;
        add(&totals->wins[bot][role], (double)wins[bot] / seats[bot]);
        if (role == BANG_NO_ROLE && !has_forfeit(game))
            add(&totals->moves_of[bot], game->moves);
        seats[bot] = 0;
    }
    if (game->has_baseline && plays_as(game, game->first_bot_seat, role)) {
        bool won = seat_won(game, game->first_bot_seat);
        add(&totals->challenger_wins[role], won);
        add(&totals->gain[role], won - game->baseline_won);
    }
}

void tally_add(tally *totals, const result *game)
{
    if (totals->moves.count == 0 || game->moves < totals->shortest)
        totals->shortest = game->moves;
    if (game->moves > totals->longest)
        totals->longest = game->moves;
    totals->players = game->players;
    totals->capped += game->capped;
    totals->drawn += !game->capped && game->winners == 0 && !has_forfeit(game);
    totals->salts_differ |= totals->moves.count > 0 && game->salt != totals->salt;
    totals->salt = game->salt;
    for (int seat = 0; seat < game->players; seat++)
        totals->forfeits[game->bots[seat]][game->faults[seat]]++;
    totals->baseline_forfeits += game->baseline_forfeits;
    if (game->round_robin)
        league_add(&totals->league, game);
    totals->games_of_length[game->moves]++;
    totals->challenger = game->bots[game->first_bot_seat];
    totals->baseline = game->baseline;
    add(&totals->moves, game->moves);
    int roles = game->roles[0] != BANG_NO_ROLE ? ROLES : 1;
    for (int role = BANG_NO_ROLE; role < roles; role++)
        add_wins(totals, game, role);
}

double mean_of(sample values)
{
    return values.sum / (double)values.count;
}

double standard_error(sample values)
{
    double count = (double)values.count;
    double spread = fmax(values.squares - values.sum * mean_of(values), 0);
    return count > 1 ? sqrt(spread / (count - 1) / count) : 0;
}

interval rate_interval(sample wins)
{
    double count = (double)wins.count;
    double rate = mean_of(wins);
    double prior = z95 * z95 / count;
    double centre = (rate + prior / 2) / (1 + prior);
    double half = z95 * sqrt((rate * (1 - rate) + prior / 4) / count) / (1 + prior);
    return (interval){fmax(centre - half, 0), fmin(centre + half, 1)};
}

interval mean_interval(sample values)
{
    double half = z95 * standard_error(values);
    return (interval){mean_of(values) - half, mean_of(values) + half};
}
