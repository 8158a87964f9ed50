/* Listing the legal moves, for ops.c. */
#ifndef LIB_GAMES_BANG_ENGINE_LEGAL_H
#define LIB_GAMES_BANG_ENGINE_LEGAL_H

#include "engine/legal_list.h"
#include "games/bang/table/game.h"

size_t bang_all_legal(const games_state *state, games_action *out);
size_t bang_legal(const games_state *state, games_action *out, size_t capacity);
size_t bang_legal_from(const games_state *state, size_t first, games_action *out, size_t capacity);
size_t bang_max_legal(const games_state *state);

static inline void bang_list_legal(const bang_game *game, games_legal_list *list)
{
    games_legal_list_open(list, &game->base, bang_legal, bang_legal_from);
}

#endif
