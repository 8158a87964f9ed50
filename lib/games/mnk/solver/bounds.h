/* Bounds that need no search, from a strategy that one seat can follow to the end. */
#ifndef LIB_GAMES_MNK_SOLVER_BOUNDS_H
#define LIB_GAMES_MNK_SOLVER_BOUNDS_H

#include "games/mnk/solver/bitboard.h"

/* With gravity, the follower can answer each move on top of it, and so get every second cell up to
 * the top. Where a column has an odd number of cells left, it answers the lowest with that of
 * another such column. If one such column is left over, the follower needs a threat in a row that
 * it would not get: it then takes the other rows of that column, which never fills. */
typedef struct mnk_pairing {
    uint64_t chances; /* 0 if the seat to move can make no line. */
    uint64_t claimed; /* The empty cells that the follower gets. */
    uint64_t reached; /* The cells that can be marked before it wins by a threat. */
} mnk_pairing;

/* `threats` are the follower's. No branch, so that it is worked out for all moves at once. */
static ALWAYS_INLINE mnk_pairing mnk_pair_cells(const mnk_shape *shape, mnk_position position,
                                                uint64_t threats, bool is_odd)
{
    uint64_t empty = mnk_empty_cells(shape, position);
    uint64_t later = empty & ~mnk_open_cells(shape, position);
    uint64_t odd = threats & later & ~shape->followed & (0 - (uint64_t)is_odd);
    uint64_t claimed = (shape->followed ^ mnk_column_of(shape, odd & (0 - odd))) & later;
    uint64_t reached = mnk_up_to(shape, threats & claimed);
    uint64_t chances = mnk_lines_in(shape, position.own | (empty & ~claimed & reached));
    return (mnk_pairing){chances | (is_odd && odd == 0), claimed, reached};
}

/* What the follower scores at least, if the pairing leaves the other no chance. */
static inline int mnk_pairing_score(const mnk_shape *shape, mnk_position position,
                                    mnk_pairing pairing)
{
    if (pairing.reached != shape->cells)
        return (games_count_bits(shape->cells & ~pairing.reached) + 2) / 2;
    return mnk_lines_in(shape, position.other | pairing.claimed) != 0;
}

/* Without gravity, Erdős and Selfridge's potential: the lines that a seat could still make, each
 * counted as 2 to the power of its marks. The other seat can stop them all if that is below 2 to
 * the power of `line` on its move, or half as much on this seat's. */
static inline bool mnk_is_stoppable(const mnk_shape *shape, uint64_t marks, uint64_t empty,
                                    bool is_to_move)
{
    const int steps[] = {1, shape->height, shape->height + 1, shape->height + 2};
    int32_t room = 1 << (shape->line - is_to_move);
    for (const int *step = steps; step < steps + COUNT_OF(steps) && room > 0; step++) {
        uint64_t starts = mnk_lines_along(marks | empty, *step, shape->line), line = 0;
        for (int i = 0; starts != 0 && i < shape->line; i++)
            line = line << *step | 1;
        for (; starts != 0; starts &= starts - 1)
            room -= 1 << games_count_bits(marks >> games_lowest_bit(starts) & line);
    }
    return room > 0;
}

#endif
