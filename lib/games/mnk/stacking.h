/* Whether two players who take turns can have stacked a board's marks. */
#ifndef LIB_GAMES_MNK_STACKING_H
#define LIB_GAMES_MNK_STACKING_H

#include <games/mnk.h>

typedef struct mnk_stack {
    uint32_t seats; /* A bit for each mark, from the bottom up: 1 for O. */
    int height;
} mnk_stack;

/* X must have as many marks as O, or one more. The question is NP-complete, so the search is
 * bounded: false is always right, and a search that gives up answers true. */
bool mnk_can_stack(const mnk_stack *stacks, int count);

#endif
