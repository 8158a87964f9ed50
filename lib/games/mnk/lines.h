/* Questions about the lines on a board. */
#ifndef LIB_GAMES_MNK_LINES_H
#define LIB_GAMES_MNK_LINES_H

#include "games/mnk/board.h"

/* Whether a seat would have no line without that mark. */
bool mnk_is_in_every_line(const mnk_board *board, int seat, mnk_cell cell);

/* The cells of the winner's lines, if there is a winner. */
games_marks_cells mnk_winning_cells(const mnk_board *board);

#endif
