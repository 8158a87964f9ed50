/* What one seat knows, as bytes. docs/learning.md describes the parts. */
#ifndef LIB_BANG_LEARN_OBSERVATION_H
#define LIB_BANG_LEARN_OBSERVATION_H

#include "bang/table/game.h"
#include "core/learner.h"

void bang_plan_observation(const bang_game *game, games_plan *plan);

/* A part of games_learner. */
void bang_observe(const games_row *row, int seat, uint8_t *out);

#endif
