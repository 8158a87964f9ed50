/* A depth-first search that takes marks off the ends of the stacks, one for each seat in turn. */
#include "mnk/order.h"

#include "core/base.h"
#include "core/hash.h"

enum { MOST_STEPS = 100000, DEAD_ENDS = 4096 };

typedef enum finding { NO_ORDER, AN_ORDER, GAVE_UP } finding;

typedef struct search {
    mnk_stack stacks[MNK_MAX_SIDE]; /* What is left of each. The lowest bit is taken next. */
    int count;
    int steps;
    uint64_t dead_ends[DEAD_ENDS];
} search;

static uint64_t key_of(mnk_stack stack)
{
    return games_hash((uint64_t)stack.height, stack.seats);
}

/* Two like marks in a row need another stack between them, so such stacks must not be left last. */
static int urgency(mnk_stack stack)
{
    uint32_t like_the_next = ~(stack.seats ^ stack.seats >> 1) & ((1U << (stack.height - 1)) - 1);
    return MNK_MAX_SIDE * games_count_bits(like_the_next) + stack.height;
}

static mnk_stack *most_urgent(search *in, uint32_t *untried)
{
    int best = games_lowest_bit(*untried);
    for (uint32_t left = *untried & (*untried - 1); left != 0; left &= left - 1)
        if (urgency(in->stacks[games_lowest_bit(left)]) > urgency(in->stacks[best]))
            best = games_lowest_bit(left);
    *untried &= ~(1U << best);
    return &in->stacks[best];
}

/* The key is a sum, so that stacks with the same marks left count as one another. */
static finding take(search *in, uint32_t seat, int marks, uint64_t key)
{
    if (marks == 0)
        return AN_ORDER;
    if (in->dead_ends[key % DEAD_ENDS] == key)
        return NO_ORDER;
    if (++in->steps > MOST_STEPS)
        return GAVE_UP;
    uint32_t untried = 0;
    for (int i = 0; i < in->count; i++)
        untried |= (uint32_t)(in->stacks[i].height > 0 && (in->stacks[i].seats & 1) == seat) << i;
    while (untried != 0) {
        mnk_stack *stack = most_urgent(in, &untried);
        mnk_stack whole = *stack;
        *stack = (mnk_stack){whole.seats >> 1, whole.height - 1};
        finding found = take(in, 1 - seat, marks - 1, key - key_of(whole) + key_of(*stack));
        *stack = whole;
        if (found != NO_ORDER)
            return found;
    }
    in->dead_ends[key % DEAD_ENDS] = key;
    return NO_ORDER;
}

static mnk_stack upside_down(mnk_stack stack)
{
    mnk_stack turned = {0, stack.height};
    for (int i = 0; i < stack.height; i++)
        turned.seats = turned.seats << 1 | (stack.seats >> i & 1);
    return turned;
}

static finding find_order(const mnk_stack *stacks, int count, bool from_the_top)
{
    search in = {.count = count};
    int marks = 0;
    uint64_t key = 0;
    for (int i = 0; i < count; i++) {
        in.stacks[i] = from_the_top ? upside_down(stacks[i]) : stacks[i];
        marks += stacks[i].height;
        key += key_of(in.stacks[i]);
    }
    return take(&in, from_the_top && marks % 2 == 0, marks, key);
}

/* A search soon finds a fault near its start, and is slow to prove one near its end. */
bool mnk_can_stack(const mnk_stack *stacks, int count)
{
    finding found = find_order(stacks, count, false);
    return (found == GAVE_UP ? find_order(stacks, count, true) : found) != NO_ORDER;
}
