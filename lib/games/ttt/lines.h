/* Questions about three marks in a line. */
#ifndef LIB_GAMES_TTT_LINES_H
#define LIB_GAMES_TTT_LINES_H

#include "games/ttt/board.h"

/* The cells of the winner's lines. None on an invalid board, or for NULL. */
unsigned ttt_winning_cells(const ttt_board *board);

#endif
