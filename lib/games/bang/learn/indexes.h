/* Dense indexes for moves, by kind of card. docs/learning.md lists them. */
#ifndef LIB_GAMES_BANG_LEARN_INDEXES_H
#define LIB_GAMES_BANG_LEARN_INDEXES_H

#include "games/bang/table/game.h"
#include "learn/learner.h"

void bang_plan_indexes(const bang_game *game, games_plan *plan);

/* Parts of games_learner. */
void bang_allow(const games_row *row, uint8_t *legal);
games_action bang_action_at(const games_plan *plan, const games_state *state, int32_t index);
int32_t bang_index_of(const games_plan *plan, const games_state *state, games_action action);

#endif
