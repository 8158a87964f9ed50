/* Which moves are legal, and how a game ends. */
#ifndef LIB_GAMES_MNK_RULES_H
#define LIB_GAMES_MNK_RULES_H

#include "games/mnk/board.h"

/* The cells that can be marked, if the game goes on. */
size_t mnk_list_open(const mnk_board *board, games_action out[MNK_LIST_ROOM]);

/* An index is a cell in reading order, or with gravity a column. */
size_t mnk_index_count(const games_state *state);
int32_t mnk_index_of(const games_state *state, games_action action);
size_t mnk_legal(const games_state *state, games_action *out);
games_status mnk_check(const games_state *state, games_action action);
void mnk_apply(games_state *state, games_action action, games_turn *with);
double mnk_score(const games_state *state, int seat);
size_t mnk_playout(games_state *state, uint64_t seed, size_t max_moves);

/* Checks, counts and applies a move in one call, with no log. */
games_status mnk_play(games_state *state, games_action action);

#endif
