/* A depth-first search that takes marks off the ends of the stacks, one for each seat in turn. */
#include "games/mnk/stacking.h"

#include "base/base.h"
#include "base/hash.h"

enum { MAX_STEPS = 100000, DEAD_ENDS = 4096 };

typedef enum finding { NO_ORDER, AN_ORDER, GAVE_UP } finding;

typedef struct search {
    mnk_stack stacks[MNK_MAX_SIDE]; /* What is left of each. The lowest bit is taken next. */
    int count;
    uint64_t key;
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

static uint32_t stacks_ending_with(const search *in, uint32_t seat)
{
    uint32_t stacks = 0;
    for (int i = 0; i < in->count; i++)
        stacks |= (uint32_t)(in->stacks[i].height > 0 && (in->stacks[i].seats & 1) == seat) << i;
    return stacks;
}

/* The key is a sum, so that stacks with the same marks left count as one another. */
static void replace(search *in, mnk_stack *stack, mnk_stack by)
{
    in->key += key_of(by) - key_of(*stack);
    *stack = by;
}

/* A loop, since a call for each mark would outgrow a small stack. */
static finding take(search *in, uint32_t seat, int marks)
{
    uint32_t untried[MNK_MAX_CELLS];
    mnk_stack *taken[MNK_MAX_CELLS];
    for (int depth = 0, steps = 0; depth < marks; depth++, seat ^= 1) {
        bool is_dead_end = in->dead_ends[in->key % DEAD_ENDS] == in->key;
        if (!is_dead_end && ++steps > MAX_STEPS)
            return GAVE_UP;
        untried[depth] = is_dead_end ? 0 : stacks_ending_with(in, seat);
        while (untried[depth] == 0) {
            in->dead_ends[in->key % DEAD_ENDS] = in->key;
            if (depth == 0)
                return NO_ORDER;
            mnk_stack *stack = taken[--depth];
            seat ^= 1;
            replace(in, stack, (mnk_stack){stack->seats << 1 | seat, stack->height + 1});
        }
        mnk_stack *stack = taken[depth] = most_urgent(in, &untried[depth]);
        replace(in, stack, (mnk_stack){stack->seats >> 1, stack->height - 1});
    }
    return AN_ORDER;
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
    for (int i = 0; i < count; i++) {
        in.stacks[i] = from_the_top ? upside_down(stacks[i]) : stacks[i];
        marks += stacks[i].height;
        in.key += key_of(in.stacks[i]);
    }
    return take(&in, from_the_top && marks % 2 == 0, marks);
}

/* A search soon finds a fault near its start, and is slow to prove one near its end. */
bool mnk_can_stack(const mnk_stack *stacks, int count)
{
    finding found = find_order(stacks, count, false);
    return (found == GAVE_UP ? find_order(stacks, count, true) : found) != NO_ORDER;
}
