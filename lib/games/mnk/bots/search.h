/* Alpha-beta over the most promising cells. */
#ifndef LIB_BOT_MNK_SEARCH_H
#define LIB_BOT_MNK_SEARCH_H

#include "bot/mnk/sight.h"
#include "core/rng.h"

/* The best move found by the time that the sight's visits reach `limit`. Neither seat may have a
 * winning cell. The generator settles ties. */
games_action mnk_search(mnk_sight *sight, int seat, long limit, games_rng *rng);

#endif
