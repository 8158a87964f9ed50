/* Fits the correction of the chances of winning. */
#ifndef TESTS_GAMES_BANG_TRAINING_CALIBRATION_CHANCES_H
#define TESTS_GAMES_BANG_TRAINING_CALIBRATION_CHANCES_H

#include "estimates.h"

/* Adds the slopes of the loss in one game. */
void learn_chances(const bang_calibration *fit, const bot_game *played, const estimates *found,
                   bang_calibration *slopes);

#endif
