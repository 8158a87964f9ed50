/* A board of marks on the screen. */
#ifndef TTT_DRAW_H
#define TTT_DRAW_H

#include "console/console.h"

/* The library's rows of marks, whatever their size, with numbers around them. */
void draw_board(const session *game, int viewer);

#endif
