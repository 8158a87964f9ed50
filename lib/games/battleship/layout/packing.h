/* A backtracking search for fleets that leave little or no water. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_PACKING_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_PACKING_H

#include "base/rng.h"
#include "games/battleship/grid/room.h"

/* The indexes of the ships by falling length, each with up to `noise` added at random.
 */
void bs_longest_first(const bs_placement *ships, int count, int noise, games_rng *rng,
                      uint8_t *order);

/* bs_search_layout() for fleets that leave little or no water. */
games_status bs_pack_layout(const bs_cells *room, bool apart, bs_placement *ships, int count,
                            games_rng *rng, int *steps);

#endif
