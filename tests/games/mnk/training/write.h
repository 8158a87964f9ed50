/* The weights as C. */
#ifndef TESTS_GAMES_MNK_TRAINING_WRITE_H
#define TESTS_GAMES_MNK_TRAINING_WRITE_H

#include "games/mnk/bots/learnt/network.h"

#include <stdio.h>

void write_weights(FILE *file, const mnk_weights *weights);

#endif
