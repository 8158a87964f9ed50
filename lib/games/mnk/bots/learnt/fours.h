/* Victory by continuous fours: each move leaves the other seat one reply. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_FOURS_H
#define LIB_GAMES_MNK_BOTS_LEARNT_FOURS_H

#include "games/mnk/bots/learnt/grid.h"

/* How many moves of both seats such a win takes, or 0 if a short search finds none. Its first move
 * goes to `first`. Neither seat may have a winning cell. */
int mnk_win_by_fours(mnk_grid *grid, int seat, int *first);

#endif
