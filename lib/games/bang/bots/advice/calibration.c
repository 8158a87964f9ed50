#include "games/bang/bots/advice/calibration.h"

#include "base/exp.h"

#include <string.h>

/* Playouts never prove a result. */
static const double least_doubt = 0.0001;

static double clamp(double x, double low, double high)
{
    return x < low ? low : x > high ? high : x;
}

static double odds_of(double chance)
{
    double doubtful = clamp(chance, least_doubt, 1 - least_doubt);
    return doubtful / (1 - doubtful);
}

static int living_with(const bang_game *game, bang_role role)
{
    return games_count_bits(bang_seats_with(game, role) & game->living);
}

/* Grows from 0 towards 1, and is a half at `half`. */
static double saturated(double count, double half)
{
    return count / (count + half);
}

void bang_role_terms(const bang_game *game, int seat, bang_layer terms)
{
    int sheriff = bang_centre_for(game, seat), players = game->base.players;
    int on_sheriff = game->attacks[seat][sheriff], on_rest = -on_sheriff;
    for (int other = 0; other < players; other++)
        on_rest += game->attacks[seat][other];
    const double deeds[] = {
        1,
        on_sheriff > 0,
        saturated(on_sheriff, 3),
        on_rest > 0,
        saturated(on_rest, 3),
        saturated(on_sheriff, 1 + on_rest),
        saturated(game->attacks[sheriff][seat], 2),
        game->favours[seat][sheriff] > 0,
    };
    /* What a deed tells depends on how far the game has gone. */
    const double stages[] = {
        2,
        4 * saturated((double)game->base.moves, 20.0 * players) - 2,
        game->seats[sheriff].life / 2.0 - 2,
        2 * (game->living_count < players),
    };
    _Static_assert(COUNT_OF(deeds) * COUNT_OF(stages) == BANG_WIDTH, "A term for each pair");
    for (size_t i = 0; i < BANG_WIDTH; i++)
        terms[i] = (float)(deeds[i / COUNT_OF(stages)] * stages[i % COUNT_OF(stages)]);
}

void bang_chance_terms(const bang_game *game, bang_estimate best, bang_layer terms)
{
    int seat = game->base.to_move;
    double log_odds = games_log_odds(odds_of(best.chance));
    const double all[] = {
        /* The correction is a line in the log odds, with a bend at each of these limits. */
        clamp(log_odds, -GAMES_FAR_OUT, -2) + 2,
        clamp(log_odds, -2, -1) + 1,
        clamp(log_odds, -1, 0),
        clamp(log_odds, 0, 1),
        clamp(log_odds, 1, 2) - 1,
        clamp(log_odds, 2, GAMES_FAR_OUT) - 2,
        log_odds / best.worlds,
        1,
        living_with(game, BANG_DEPUTY),
        living_with(game, BANG_OUTLAW),
        living_with(game, BANG_OUTLAW) == 0,
        living_with(game, BANG_RENEGADE) == 0,
        game->living_count == 2,
        game->living_count == 2 ? clamp(log_odds, -2, 2) : 0,
        game->living_count == game->base.players,
        game->dodge_city,
        game->onlookers != 0,
        game->onlookers != 0 ? clamp(log_odds, -2, 2) : 0,
        game->turn == seat,
        game->seats[seat].life / 4.0,
        game->seats[bang_centre_for(game, seat)].life / 4.0,
        bang_standing_of(game, seat) == BANG_STANDING_SUSPECT,
        game->dodge_city && bang_is_game_for_three(game) ? clamp(log_odds, -2, 2) : 0,
    };
    memset(terms, 0, sizeof(bang_layer));
    for (size_t i = 0; i < COUNT_OF(all); i++)
        terms[i] = (float)all[i];
}

bang_role bang_calibrated_role(const bang_game *game)
{
    return bang_is_game_for_three(game) ? BANG_NO_ROLE : game->seats[game->base.to_move].role;
}

double bang_calibrate(const bang_calibration *calibration, const bang_game *game,
                      bang_estimate best, double chance)
{
    bang_layer terms;
    bang_chance_terms(game, best, terms);
    bang_role role = bang_calibrated_role(game);
    double shift = bang_dot(terms, calibration->for_chance[role]) +
                   bang_dot(terms, calibration->for_table[game->base.players][role]) +
                   (game->onlookers != 0 ? bang_dot(terms, calibration->for_open[role]) : 0);
    double odds = odds_of(chance) * games_exp(shift);
    return odds / (1 + odds);
}
