/* What one seat knows, as bytes. docs/learning.md describes the parts. */
#ifndef LIB_GAMES_BANG_LEARN_OBSERVATION_H
#define LIB_GAMES_BANG_LEARN_OBSERVATION_H

#include "games/bang/table/game.h"
#include "learn/learner.h"

void bang_plan_observation(const bang_game *game, games_plan *plan);

/* A part of games_learner. */
void bang_observe(const games_row *row, int seat, uint8_t *out);

#endif
