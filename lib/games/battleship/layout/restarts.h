/* How long each try of a search may run before it starts again. */
#ifndef LIB_GAMES_BATTLESHIP_LAYOUT_RESTARTS_H
#define LIB_GAMES_BATTLESHIP_LAYOUT_RESTARTS_H

#include "base/base.h"

/* Most tries are short, since a search that starts badly rarely recovers. A try twice as long comes
 * half as often. `try_number` counts from 1. */
static inline int bs_steps_for_try(unsigned try_number, int shortest, int steps_left)
{
    int64_t steps = (int64_t)shortest << games_lowest_bit(try_number);
    return steps < steps_left ? (int)steps : steps_left;
}

#endif
