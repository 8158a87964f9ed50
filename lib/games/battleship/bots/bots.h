/* The decisions that battleship's bots make. Neither level ever shoots a cell twice. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_BOTS_H
#define LIB_GAMES_BATTLESHIP_BOTS_BOTS_H

#include "base/best.h"
#include "games/battleship/bots/belief.h"

#include <games/extras.h>

enum { BS_DEFAULT_BUDGET = 20000 };

static inline int bs_budget_of(const games_decision *decision)
{
    return decision->simulations > 0 ? decision->simulations : BS_DEFAULT_BUDGET;
}

/* normal.c: the cell that `normal` shoots. */
games_action bs_normal_shot(const bs_view *view, games_rng *rng);

/* hard.c: the cell that `hard` shoots, after trying at most `budget` placements against the hits.
 */
games_action bs_hard_shot(const bs_view *view, int budget, bs_workspace *work, games_rng *rng);

#endif
