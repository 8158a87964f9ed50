/* A board of X and O marks, in the form that tic-tac-toe and the m,n,k game both convert to. Each
 * keeps its own state and rules, and shares the text, JSON, events and words of this folder.
 * Like m,n,k, the folder uses nothing that a game from outside lacks. */
#ifndef LIB_MARKS_BOARD_H
#define LIB_MARKS_BOARD_H

#include "base/base.h"

#include <games/mnk.h>

/* A set of cells: for each row, a bit for each column. */
typedef struct games_marks_cells {
    uint32_t rows[MNK_MAX_SIDE];
} games_marks_cells;

typedef struct games_marks_board {
    int width;
    int height;
    games_marks_cells seats[2]; /* X's cells, then O's. */
} games_marks_board;

/* Puts a mark on an empty cell. Anything but X or O, in either case, leaves it empty. */
static inline void games_marks_put(games_marks_board *board, int row, int column, char mark)
{
    board->seats[0].rows[row] |= (uint32_t)(mark == 'X' || mark == 'x') << column;
    board->seats[1].rows[row] |= (uint32_t)(mark == 'O' || mark == 'o') << column;
}

#endif
