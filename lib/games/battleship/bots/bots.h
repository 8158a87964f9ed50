/* The decisions that battleship's bots make. Neither level ever shoots a cell twice. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_BOTS_H
#define LIB_GAMES_BATTLESHIP_BOTS_BOTS_H

#include "base/best.h"
#include "games/battleship/bots/belief.h"

/* normal.c: the cell that `normal` shoots. */
games_action bs_normal_shot(const bs_view *view, games_rng *rng);

/* hard.c: the cell that `hard` shoots, after trying at most `budget` placements against the hits.
 */
games_action bs_hard_shot(const bs_view *view, int budget, bs_workspace *work, games_rng *rng);

#endif
