/* Teaches the instinct by trying out the moves that it hesitates between. */
#ifndef TESTS_GAMES_BANG_TRAINING_INSTINCT_H
#define TESTS_GAMES_BANG_TRAINING_INSTINCT_H

#include "descent.h"
#include "games/bang/bots/hard/instinct.h"

/* Adds to `slopes`, and returns true, if two options or more were tried. */
bool try_options(const bang_wits *wits, const bang_game *game, const bang_instinct *instinct,
                 bang_instinct_network *slopes, games_rng *rng);

#endif
