/* Alpha-beta over every open cell: for boards with gravity, and the last few moves of others. */
#ifndef LIB_GAMES_MNK_BOTS_SEARCH_H
#define LIB_GAMES_MNK_BOTS_SEARCH_H

#include "base/rng.h"
#include "games/mnk/bots/analysis.h"

/* A win scores this, and one more for each cell that it leaves empty. */
enum { MNK_WON = 1 << 29 };

/* The score of a move that completes no line, `depth` moves later. It means nothing if the visits
 * have reached `limit`. */
int mnk_score_move(mnk_analysis *analysis, int seat, games_action cell, int depth, long limit);

/* The best move found by the time that the analysis's visits reach `limit`. Neither seat may have a
 * winning cell. The generator settles ties. `is_lost` tells whether every move was found to lose.
 */
games_action mnk_search(mnk_analysis *analysis, int seat, long limit, games_rng *rng,
                        bool *is_lost);

#endif
