/* Listing the legal moves: parts of games_ops. */
#ifndef LIB_BANG_RULES_LEGAL_H
#define LIB_BANG_RULES_LEGAL_H

#include "bang/table/game.h"

size_t bang_legal(const games_state *state, games_action *out, size_t capacity);
size_t bang_max_legal(const games_state *state);

#endif
