/* Fits the networks of `hard` to games against `normal`, which plays by `weights`. */
#ifndef TESTS_GAMES_BANG_TRAINING_TRAINERS_H
#define TESTS_GAMES_BANG_TRAINING_TRAINERS_H

#include "games/bang/bots/hard/networks.h"

/* These two learn together: each judges the play of the other. */
void train_value_and_policy(bang_networks *networks, const bang_weights *weights, long games);

void train_inference(bang_inference_network *network, const bang_weights *weights, long games);

#endif
