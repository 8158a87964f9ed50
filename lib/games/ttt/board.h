/* The state of tic-tac-toe, and the rules that the game's other files share. */
#ifndef LIB_GAMES_TTT_BOARD_H
#define LIB_GAMES_TTT_BOARD_H

#include "engine/game.h"

#include <games/ttt.h>

/* A cell's index, which is also its action, is 3 * row + column. */
enum { TTT_SIDE = 3, TTT_CELLS = 9 };

/* Sets of cells, with a bit for each index. In octal, each digit is a row. */
enum {
    TTT_ALL_CELLS = 0777,
    TTT_TOP_ROW = 0007,
    TTT_LEFT_COLUMN = 0111,
    TTT_FALLING_DIAGONAL = 0421,
    TTT_RISING_DIAGONAL = 0124
};

struct ttt_board {
    games_state base;
    uint16_t marks[2]; /* The cells of each seat. */
};

/* For each set of cells, the kinds of line that it holds. Every move asks, hence a table. */
enum { TTT_A_ROW = 1, TTT_A_COLUMN = 2, TTT_A_DIAGONAL = 4 };
extern const uint8_t ttt_lines_in[TTT_ALL_CELLS + 1];

static inline bool ttt_has_line(unsigned cells)
{
    return ttt_lines_in[cells] != 0;
}

static inline unsigned ttt_empty_cells(const ttt_board *board)
{
    return TTT_ALL_CELLS & ~(unsigned)(board->marks[0] | board->marks[1]);
}

/* Writes every cell and keeps those in the set, which leaves no branch to mispredict. */
static inline size_t ttt_list_cells(unsigned cells, games_action out[TTT_CELLS])
{
    size_t count = 0;
    for (int cell = 0; cell < TTT_CELLS; cell++) {
        out[count] = cell;
        count += cells >> cell & 1;
    }
    return count;
}

static inline ttt_cell ttt_cell_at(int index)
{
    return (ttt_cell){index / TTT_SIDE, index % TTT_SIDE};
}

/* Fills a board with any two sets of cells that do not overlap. */
void ttt_arrange(ttt_board *board, unsigned x_cells, unsigned o_cells);

/* GAMES_OK if legal play reaches the board. */
games_status ttt_validity(const ttt_board *board);

/* The rules' part of games_ops. */
size_t ttt_max_legal(const games_state *state);
size_t ttt_legal(const games_state *state, games_action *out, size_t capacity);
games_status ttt_check(const games_state *state, games_action action);
games_status ttt_apply(games_state *state, games_action action, games_events *events);
double ttt_score(const games_state *state, int seat);
uint64_t ttt_key(const games_state *state, int viewer);
size_t ttt_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
