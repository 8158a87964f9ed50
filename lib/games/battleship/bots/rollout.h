/* A quick stand-in for `hard`, to tell how long a fleet would take to sink. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_ROLLOUT_H
#define LIB_GAMES_BATTLESHIP_BOTS_ROLLOUT_H

#include "games/battleship/knowledge.h"

/* The misses still to come, if the grid of the view holds these ships. */
int bs_rollout(const bs_view *view, const bs_placement *ships, int count);

#endif
