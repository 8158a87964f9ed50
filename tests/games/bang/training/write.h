/* Writes what has been learnt as C. */
#ifndef TESTS_GAMES_BANG_TRAINING_WRITE_H
#define TESTS_GAMES_BANG_TRAINING_WRITE_H

#include "games/bang/bots/hard/networks.h"

#include <stdio.h>

#define GENERATED                                                                                  \
    "/* Written by tests/games/bang/training, as docs/bots-bang.md describes. Do not edit. */\n"

/* False if bang_weights has a field that write_weights.c does not list. */
bool can_write_every_weight(void);
void write_weights(FILE *file, const bang_weights *weights);

void write_networks(FILE *file, const bang_networks *networks);

#endif
