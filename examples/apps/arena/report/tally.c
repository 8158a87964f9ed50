#include "tally.h"

static bool plays_as(const result *game, int seat, int role)
{
    return seat_counts(game, seat) && (role == BANG_NO_ROLE || game->roles[seat] == role);
}

static void add_wins(tally *totals, const result *game, int role)
{
    int seats[MAX_BOTS] = {0};
    int wins[MAX_BOTS] = {0};
    int32_t scores[MAX_BOTS] = {0};
    for (int seat = 0; seat < game->players; seat++) {
        scores[game->bots[seat]] += plays_as(game, seat, role) ? game->scores[seat] : 0;
        seats[game->bots[seat]] += plays_as(game, seat, role);
        wins[game->bots[seat]] += plays_as(game, seat, role) && seat_won(game, seat);
    }
    for (int seat = 0; seat < game->players; seat++) {
        int bot = game->bots[seat];
        if (seats[bot] == 0)
            continue;
        add_value(&totals->wins[bot][role], (double)wins[bot] / seats[bot]);
        if (role == BANG_NO_ROLE && game->has_scores)
            add_value(&totals->scores[bot], (double)scores[bot] / FULL_SCORE / seats[bot]);
        if (role == BANG_NO_ROLE && !has_forfeit(game))
            add_value(&totals->moves_of[bot], game->moves);
        seats[bot] = 0;
    }
    if (!game->has_baseline)
        return;
    bool won = seat_won(game, game->first_bot_seat);
    if (plays_as(game, game->first_bot_seat, role)) {
        add_value(&totals->challenger_wins[role], won);
        add_value(&totals->gain[role], won - game->baseline_won);
    }
    if (role == BANG_NO_ROLE || role == game->baseline_role)
        add_value(&totals->baseline_wins[role], game->baseline_won);
}

bool is_draw(const result *game)
{
    bool is_level = true;
    for (int seat = 1; seat < game->players; seat++)
        is_level &= game->scores[seat] == game->scores[0];
    return is_level && !game->capped && game->winners == 0 && !has_forfeit(game);
}

interval gain_interval(const tally *totals, int role)
{
    return totals->is_unpaired
               ? unpaired_gain_interval(totals->challenger_wins[role], totals->baseline_wins[role])
               : paired_gain_interval(totals->gain[role]);
}

void tally_add(tally *totals, const result *game)
{
    if (totals->moves.count == 0 || game->moves < totals->shortest)
        totals->shortest = game->moves;
    if (game->moves > totals->longest)
        totals->longest = game->moves;
    totals->players = game->players;
    totals->capped += game->capped;
    totals->drawn += is_draw(game);
    totals->has_scores = game->has_scores;
    totals->salts_differ |= totals->moves.count > 0 && game->salt != totals->salt;
    totals->salt = game->salt;
    for (int seat = 0; seat < game->players; seat++)
        totals->forfeits[game->bots[seat]][game->faults[seat]]++;
    totals->baseline_forfeits += game->baseline_forfeits;
    if (game->round_robin)
        league_add(&totals->league, game);
    variety_add(&totals->variety, game);
    totals->games_of_length[game->moves]++;
    totals->challenger = game->bots[game->first_bot_seat];
    totals->baseline = game->baseline;
    totals->is_unpaired |= game->baseline_has_own_deal;
    add_value(&totals->moves, game->moves);
    int roles = game->roles[0] != BANG_NO_ROLE ? ROLES : 1;
    for (int role = BANG_NO_ROLE; role < roles; role++)
        add_wins(totals, game, role);
}
