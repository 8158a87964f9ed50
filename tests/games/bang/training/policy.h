/* Teaches the policy by trying out the moves that it hesitates between. */
#ifndef TESTS_GAMES_BANG_TRAINING_POLICY_H
#define TESTS_GAMES_BANG_TRAINING_POLICY_H

#include "descent.h"
#include "games/bang/bots/hard/policy.h"

/* Adds to `slopes`, and returns true, if two options or more were tried. */
bool try_options(const bang_model *model, const bang_game *game, const bang_policy *policy,
                 bang_policy_network *slopes, games_rng *rng);

#endif
