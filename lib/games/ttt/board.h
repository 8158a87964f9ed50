/* The state of tic-tac-toe. */
#ifndef LIB_GAMES_TTT_BOARD_H
#define LIB_GAMES_TTT_BOARD_H

#include "engine/game.h"
#include "marks/board.h"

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

extern const games_rules ttt_rules;

struct ttt_board {
    games_state base;
    uint16_t marks[2]; /* The cells of each seat. */
};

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

/* These fill the caller's struct: to copy one just after it was written stalls the processor. */
static inline void ttt_as_rows(unsigned cells, games_marks_cells *out)
{
    *out = (games_marks_cells){{0}};
    for (int row = 0; row < TTT_SIDE; row++)
        out->rows[row] = cells >> row * TTT_SIDE & TTT_TOP_ROW;
}

static inline void ttt_as_marks(const ttt_board *board, games_marks_board *out)
{
    out->width = out->height = TTT_SIDE;
    ttt_as_rows(board->marks[0], &out->seats[0]);
    ttt_as_rows(board->marks[1], &out->seats[1]);
}

#endif
