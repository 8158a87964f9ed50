#include "games/bang/bots/advice/calibration.h"

#include <string.h>

/* Playouts never prove a result. */
static const double least_doubt = 0.0001;
/* Past these log odds a correction stops growing, so that what is all but sure stays so. */
static const double far_out = 2;

static double clamp(double x, double low, double high)
{
    return x < low ? low : x > high ? high : x;
}

static double odds_of(double chance)
{
    double doubtful = clamp(chance, least_doubt, 1 - least_doubt);
    return doubtful / (1 - doubtful);
}

/* The inverse of bang_exp(), by bisection. It stops at `far_out` from 0. */
static double bounded_log(double x)
{
    double guess = 0, step = far_out / 2;
    for (int i = 0; i < 16; i++, step /= 2)
        guess += bang_exp(guess) < x ? step : -step;
    return guess;
}

static int living_with(const bang_game *game, bang_role role)
{
    return games_count_bits(bang_seats_with(game, role) & game->living);
}

int bang_chance_terms(const bang_game *game, double chance, bang_layer terms)
{
    double log_odds = bounded_log(odds_of(chance));
    const double all[] = {
        clamp(log_odds, -far_out, 0),
        clamp(log_odds, 0, far_out),
        1,
        living_with(game, BANG_DEPUTY),
        living_with(game, BANG_OUTLAW),
        living_with(game, BANG_OUTLAW) == 0,
        living_with(game, BANG_RENEGADE) == 0,
        game->living_count == 2,
        game->base.players == 4,
        game->base.players == 6,
        game->base.players == 7,
        game->onlookers != 0,
    };
    memset(terms, 0, sizeof(bang_layer));
    for (size_t i = 0; i < COUNT_OF(all); i++)
        terms[i] = (float)all[i];
    return bang_is_game_for_three(game) ? BANG_NO_ROLE : game->seats[game->base.to_move].role;
}

double bang_calibrate(const bang_calibration *calibration, const bang_game *game, double best,
                      double chance)
{
    bang_layer terms;
    int row = bang_chance_terms(game, best, terms);
    double odds = odds_of(chance) * bang_exp(bang_dot(terms, calibration->for_chance[row]));
    return odds / (1 + odds);
}
