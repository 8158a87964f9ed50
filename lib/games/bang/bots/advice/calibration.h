/* The networks were trained against `normal`, who is easy to read and to fool. What they say is
 * corrected by real games before anybody is told it. No choice depends on this. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_CALIBRATION_H
#define LIB_GAMES_BANG_BOTS_ADVICE_CALIBRATION_H

#include "games/bang/bots/hard/networks.h"

/* Nothing but floats, so that the trainer can take it for an array. */
typedef struct bang_calibration {
    /* In place of the inference network's last layer, for each number of players. */
    bang_layer for_role[BANG_MAX_PLAYERS + 1][BANG_ROLES];
    /* Weighs bang_role_terms(), and is added to that. */
    bang_layer for_deeds[BANG_MAX_PLAYERS + 1][BANG_ROLES];
    /* These weigh bang_chance_terms() for each role, and are added up: the first at any table, the
     * second for the number of players, and the third in an open game. */
    bang_layer for_chance[BANG_ROLES];
    bang_layer for_table[BANG_MAX_PLAYERS + 1][BANG_ROLES];
    bang_layer for_open[BANG_ROLES];
} bang_calibration;

extern const bang_calibration bang_fitted_calibration;

/* What everybody has seen of a seat whose role is hidden. */
void bang_role_terms(const bang_game *game, int seat, bang_layer terms);

/* The chance that playouts give the seat that is asked. */
typedef struct bang_estimate {
    double chance;
    int worlds; /* The fewer, the more of it is luck. */
} bang_estimate;

/* What the correction of a chance depends on. The seat that is asked can see all of it. */
void bang_chance_terms(const bang_game *game, bang_estimate best, bang_layer terms);

/* Whose weights apply: the role of the seat that is asked, or BANG_NO_ROLE at a table of three. */
bang_role bang_calibrated_role(const bang_game *game);

/* Corrects a `chance` that playouts gave the seat that is asked. The result is never 0 or 1. The
 * error lies in how the position is judged, so the odds of every move change by one factor: that
 * which suits `best`, the estimate after the bot's choice. */
double bang_calibrate(const bang_calibration *calibration, const bang_game *game,
                      bang_estimate best, double chance);

#endif
