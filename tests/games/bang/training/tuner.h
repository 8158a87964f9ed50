/* Tunes the weights of `normal` by self-play. */
#ifndef TESTS_GAMES_BANG_TRAINING_TUNER_H
#define TESTS_GAMES_BANG_TRAINING_TUNER_H

#include "games/bang/bots/normal/weights.h"

/* Where tuning starts. A weight that is 0 here is not used, and stays 0. */
bang_weights first_guess(void);

/* The result is rounded as it will be written. */
void tune(bang_weights *weights, long deals);

#endif
