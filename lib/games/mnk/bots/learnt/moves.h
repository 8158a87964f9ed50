/* Which cells a search should try. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_MOVES_H
#define LIB_GAMES_MNK_BOTS_LEARNT_MOVES_H

#include "games/mnk/bots/learnt/network.h"

/* Each of these lists cells, without ratings, and returns how many. */
int mnk_list_empty(const mnk_grid *grid, mnk_move *moves);

/* The cells in which either seat has that pattern or a higher one. */
int mnk_list_near(const mnk_grid *grid, int least, mnk_move *moves);

/* When the other seat can make two fours, all that may stop it: a cell in its way, or a four. */
int mnk_list_defences(const mnk_grid *grid, int seat, mnk_move *moves);

/* Turns each rating into a surprise: the bits, in MNK_BIT, of the chance that the move is best.
 * Returns the least. */
int mnk_ratings_to_surprises(mnk_move *moves, int count);

#endif
