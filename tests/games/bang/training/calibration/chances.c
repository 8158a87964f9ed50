/* Logistic regression by TD(lambda): a seat's later chances hold less luck than the result of the
 * game, so they make up a part of the target. */
#include "chances.h"

#include "games/bang/engine/engine.h"

static const double lambda = 0.8;

/* A corrected chance, and what it was made of. */
typedef struct forecast {
    int seat;
    bang_role role;
    bang_layer terms;
    double chance;
} forecast;

static void make_forecasts(const bang_calibration *fit, const bot_game *played,
                           const estimates *found, forecast *next)
{
    bang_game game = played->start;
    for (int i = 0; i < played->count; bang_apply_legal(&game, played->moves[i++])) {
        if (i % MOVES_PER_ESTIMATE != found->first_move)
            continue;
        bang_estimate estimate = found->list[i / MOVES_PER_ESTIMATE];
        next->seat = game.base.to_move;
        next->role = bang_calibrated_role(&game);
        next->chance = bang_calibrate(fit, &game, estimate, estimate.chance);
        bang_chance_terms(&game, estimate, next->terms);
        next++;
    }
}

void learn_chances(const bang_calibration *fit, const bot_game *played, const estimates *found,
                   bang_calibration *slopes)
{
    static forecast forecasts[COUNT_OF(found->list)];
    make_forecasts(fit, played, found, forecasts);
    double targets[BANG_MAX_PLAYERS];
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        targets[seat] = BANG_HAS(played->winners, seat);
    for (int i = found->count - 1; i >= 0; i--) {
        const forecast *at = &forecasts[i];
        float error = (float)(at->chance - targets[at->seat]);
        targets[at->seat] += (1 - lambda) * error;
        bang_add_layer(slopes->for_chance[at->role], at->terms, error);
        bang_add_layer(slopes->for_table[played->start.base.players][at->role], at->terms, error);
        if (played->start.onlookers != 0)
            bang_add_layer(slopes->for_open[at->role], at->terms, error);
    }
}
