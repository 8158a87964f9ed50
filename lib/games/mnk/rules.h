/* Which moves are legal, and how a game ends. */
#ifndef LIB_GAMES_MNK_RULES_H
#define LIB_GAMES_MNK_RULES_H

#include "games/mnk/board.h"

/* Empties a board. Its sizes must be valid. */
void mnk_clear(mnk_board *board, int width, int height, int line, bool gravity);
/* The cells that can be marked, if the game goes on. */
size_t mnk_list_open(const mnk_board *board, games_action out[MNK_LIST_ROOM]);

/* The rules' part of games_ops. */
size_t mnk_max_legal(const games_state *state);
size_t mnk_legal(const games_state *state, games_action *out, size_t capacity);
games_status mnk_check(const games_state *state, games_action action);
games_status mnk_apply(games_state *state, games_action action, games_events *events);
double mnk_score(const games_state *state, int seat);
uint64_t mnk_key(const games_state *state, int viewer);
size_t mnk_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
