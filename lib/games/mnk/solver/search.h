/* Alpha-beta with a null window: a search asks only whether a score reaches a target.
 *
 * A score is for the seat to move. It is 0 for a draw, and otherwise 1 more than the number of
 * moves that the winner has to spare, with a minus sign for a loss. */
#ifndef LIB_GAMES_MNK_SOLVER_SEARCH_H
#define LIB_GAMES_MNK_SOLVER_SEARCH_H

#include "games/mnk/solver/bitboard.h"
#include "games/mnk/solver/table.h"

typedef struct mnk_exact_search mnk_exact_search;
typedef struct mnk_node mnk_node;
typedef int mnk_node_searcher(mnk_exact_search *search, const mnk_node *node, int target);

struct mnk_exact_search {
    mnk_shape shape;
    /* Most positions are near the end, and are met again soon or never. A table of their own stays
     * in the processor's cache. */
    mnk_table early, late;
    uint64_t visits;    /* How many positions have been searched, */
    uint64_t limit;     /* and at how many it gives up. */
    bool out_of_memory; /* It gives up then too, for good. */
    mnk_node_searcher *searcher;
    struct mnk_outlook *outlooks; /* By the number of empty cells. They would overflow the stack. */
};

/* A search that knows nothing and has no limit, with a table of at most `bytes`, and vectors of at
 * most `widest`. It must be zeroed or released before, and released after, even if it fails. */
void mnk_exact_start(mnk_exact_search *search, const mnk_shape *shape, size_t bytes, int widest);
void mnk_exact_release(mnk_exact_search *search);

/* Once it has, its answers mean nothing, but what its tables hold is still true. */
static inline bool mnk_has_given_up(const mnk_exact_search *search)
{
    return search->visits >= search->limit || search->out_of_memory;
}

/* For a position that has no line: what the score is at least, if that is `target` or more, and
 * else what it is at most. */
int mnk_exact_bound(mnk_exact_search *search, mnk_position position, int target);

#endif
