/* Alpha-beta over the most promising cells. */
#ifndef LIB_GAMES_MNK_BOTS_SEARCH_H
#define LIB_GAMES_MNK_BOTS_SEARCH_H

#include "base/rng.h"
#include "games/mnk/bots/analysis.h"

/* The best move found by the time that the analysis's visits reach `limit`. Neither seat may have a
 * winning cell. The generator settles ties. */
games_action mnk_search(mnk_analysis *analysis, int seat, long limit, games_rng *rng);

#endif
