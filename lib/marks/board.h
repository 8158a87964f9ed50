/* A board of X and O marks, in the form that tic-tac-toe and the m,n,k game both convert to. Each
 * keeps its own state and rules, and shares the text, JSON, events and words of this folder. */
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

/* Puts a mark on an empty cell. Anything but a capital X or O leaves it empty. */
static inline void games_marks_put(games_marks_board *board, int row, int column, char mark)
{
    board->seats[0].rows[row] |= (uint32_t)(mark == MNK_X) << column;
    board->seats[1].rows[row] |= (uint32_t)(mark == MNK_O) << column;
}

/* A row as a string, such as "X#O". */
static inline void games_marks_row_text(const games_marks_board *board, int row,
                                        char text[MNK_MAX_SIDE + 1])
{
    uint32_t x = board->seats[0].rows[row];
    uint32_t o = board->seats[1].rows[row];
    int width = board->width;
    for (int column = 0; column < width; column++, x >>= 1, o >>= 1)
        text[column] = (char)(x & 1 ? MNK_X : o & 1 ? MNK_O : MNK_EMPTY);
    text[width] = '\0';
}

#endif
