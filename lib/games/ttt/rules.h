/* Which boards are valid, which moves are legal, and how a game ends. */
#ifndef LIB_GAMES_TTT_RULES_H
#define LIB_GAMES_TTT_RULES_H

#include "games/ttt/board.h"

/* For each set of cells, the kinds of line that it holds. A table, as every move checks. */
enum { TTT_A_ROW = 1, TTT_A_COLUMN = 2, TTT_A_DIAGONAL = 4 };
extern const uint8_t ttt_lines_in[TTT_ALL_CELLS + 1];

static inline bool ttt_has_line(unsigned cells)
{
    return ttt_lines_in[cells] != 0;
}

/* Fills a board with any two sets of cells that do not overlap. */
void ttt_arrange(ttt_board *board, unsigned x_cells, unsigned o_cells);

/* GAMES_OK if legal play reaches the board. */
games_status ttt_validity(const ttt_board *board);

/* For the table in ops.c. */
size_t ttt_legal(const games_state *state, games_action *out);
games_status ttt_check(const games_state *state, games_action action);
void ttt_apply(games_state *state, games_action action, games_turn *with);
games_status ttt_play(games_state *state, games_action action);
double ttt_score(const games_state *state, int seat);
uint64_t ttt_key(const games_state *state, int viewer);
size_t ttt_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
