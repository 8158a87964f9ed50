/* Setting up a position, if legal play can reach it. */
#ifndef LIB_GAMES_MNK_POSITION_H
#define LIB_GAMES_MNK_POSITION_H

#include "games/mnk/board.h"

/* Fills an empty board. If play cannot reach the position, it returns why, and the board is left
 * unusable. */
games_status mnk_arrange(mnk_board *board, const games_marks_board *position);

#endif
