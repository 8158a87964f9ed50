/* Fits the beliefs about roles. */
#ifndef TESTS_GAMES_BANG_TRAINING_CALIBRATION_ROLES_H
#define TESTS_GAMES_BANG_TRAINING_CALIBRATION_ROLES_H

#include "bot_games.h"
#include "games/bang/bots/advice/calibration.h"

enum { TENTHS = 10 };

/* The recent beliefs at one kind of table, and their errors, in each tenth of the range. */
typedef struct tally {
    double total;
    double counts[TENTHS];
    double errors[TENTHS];
} tally;

/* Adds the slopes of the loss at some moves of a game, and adds those moves to `past`. */
void learn_roles(const bang_calibration *fit, const bot_game *played, tally *past, games_rng *rng,
                 bang_calibration *slopes);

#endif
