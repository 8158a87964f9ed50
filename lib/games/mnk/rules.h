/* Which moves are legal, and how a game ends. */
#ifndef LIB_GAMES_MNK_RULES_H
#define LIB_GAMES_MNK_RULES_H

#include "games/mnk/board.h"

/* Empties a board. Its sizes must be valid. */
void mnk_clear(mnk_board *board, int width, int height, int line, bool gravity);
/* The cells that can be marked, if the game goes on. */
size_t mnk_list_open(const mnk_board *board, games_action out[MNK_LIST_ROOM]);

/* The rules' part of games_rules. */
/* An index is a cell in reading order, or with gravity a column. */
size_t mnk_index_count(const games_state *state);
int32_t mnk_index_of(const games_state *state, games_action action);
size_t mnk_legal(const games_state *state, games_action *out);
games_status mnk_check(const games_state *state, games_action action);
void mnk_apply(games_state *state, games_action action, games_turn *with);
games_status mnk_play(games_state *state, games_action action);
double mnk_score(const games_state *state, int seat);
uint64_t mnk_key(const games_state *state, int viewer);
size_t mnk_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
