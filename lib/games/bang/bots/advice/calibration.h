/* The networks were trained against `normal`, who is easy to read and to fool. What they say is
 * corrected by real games before anybody is told it. No choice depends on this. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_CALIBRATION_H
#define LIB_GAMES_BANG_BOTS_ADVICE_CALIBRATION_H

#include "games/bang/bots/hard/networks.h"

/* Nothing but floats, so that the trainer can take it for an array. */
typedef struct bang_calibration {
    /* In place of the inference network's last layer, for each number of players. */
    bang_layer for_role[BANG_MAX_PLAYERS + 1][BANG_ROLES];
    /* Weighs bang_chance_terms(), for each role. BANG_NO_ROLE is for a table of three. */
    bang_layer for_chance[BANG_ROLES];
} bang_calibration;

extern const bang_calibration bang_fitted_calibration;

/* What the correction of a chance depends on. Returns the row of `for_chance` that weighs them. */
int bang_chance_terms(const bang_game *game, double chance, bang_layer terms);

/* Corrects a `chance` that playouts gave the seat that is asked. The result is never 0 or 1. The
 * error lies in how the position is judged, so the odds of every move change by one factor: that
 * which suits `best`, the chance after the bot's choice. */
double bang_calibrate(const bang_calibration *calibration, const bang_game *game, double best,
                      double chance);

#endif
