/* Writes what has been learnt as C. */
#ifndef TESTS_TRAINING_WRITE_H
#define TESTS_TRAINING_WRITE_H

#include "bot/bang/networks.h"

#include <stdio.h>

#define GENERATED "/* Written by tests/training, as docs/bots-bang.md describes. Do not edit. */\n"

/* False if bang_weights has a field that write_weights.c does not list. */
bool can_write_every_weight(void);
void write_weights(FILE *file, const bang_weights *weights);

void write_networks(FILE *file, const bang_networks *networks);

#endif
