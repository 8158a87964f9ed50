/* A board of marks on the screen. */
#ifndef PLAY_TTT_DRAW_H
#define PLAY_TTT_DRAW_H

#include "play/session/console.h"

/* The library's rows of marks, whatever their size, with numbers around them. */
void draw_board(const session *game, int viewer);

#endif
