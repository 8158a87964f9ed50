/* A depth-first search that takes marks off the ends of the stacks, one for each seat in turn. */
#include "games/mnk/stacking.h"

#include "base/base.h"
#include "base/hash.h"

#include <string.h>

enum { MAX_STEPS = 100000, DEAD_ENDS = 4096 };

typedef enum finding { NO_ORDER, AN_ORDER, GAVE_UP } finding;

typedef struct search {
    mnk_stack stacks[MNK_MAX_SIDE]; /* What is left of each. The lowest bit is taken next. */
    uint64_t key;
    /* What follows from the stacks, kept so that a step need not look at them all afresh. */
    int urgencies[MNK_MAX_SIDE];
    uint32_t ending_with[2]; /* For each seat, a set of stacks. */
    bool has_dead_ends; /* Most searches meet none, so the table is cleared only for the first. */
    uint64_t dead_ends[DEAD_ENDS];
} search;

static uint64_t key_of(mnk_stack stack)
{
    return games_hash((uint64_t)stack.height, stack.seats);
}

/* Two like marks in a row need another stack between them, so such stacks must not be left last. */
static int urgency(mnk_stack stack)
{
    if (stack.height < 1 || stack.height > MNK_MAX_SIDE)
        return 0;
    uint32_t like_the_next = ~(stack.seats ^ stack.seats >> 1) & ((1U << (stack.height - 1)) - 1);
    return MNK_MAX_SIDE * games_count_bits(like_the_next) + stack.height;
}

static int most_urgent(const search *in, uint32_t *untried)
{
    int best = 0;
    int highest = -1;
    for (uint32_t left = *untried; left != 0; left &= left - 1) {
        int column = games_lowest_bit(left);
        best = in->urgencies[column] > highest ? column : best;
        highest = in->urgencies[column] > highest ? in->urgencies[column] : highest;
    }
    *untried &= ~(1U << best);
    return best;
}

/* The key is a sum, so that stacks with the same marks left count as one another. */
static void put(search *in, int column, mnk_stack stack)
{
    in->stacks[column] = stack;
    in->key += key_of(stack);
    in->urgencies[column] = urgency(stack);
    in->ending_with[stack.seats & 1] |= (uint32_t)(stack.height > 0) << column;
}

static mnk_stack lift(search *in, int column)
{
    in->key -= key_of(in->stacks[column]);
    in->ending_with[in->stacks[column].seats & 1] &= ~(1U << column);
    return in->stacks[column];
}

static void note_dead_end(search *in)
{
    if (!in->has_dead_ends)
        memset(in->dead_ends, 0, sizeof in->dead_ends);
    in->has_dead_ends = true;
    in->dead_ends[in->key % DEAD_ENDS] = in->key;
}

/* A loop, since a call for each mark would outgrow a small stack. */
static finding take(search *in, uint32_t seat, int marks)
{
    uint32_t untried[MNK_MAX_CELLS];
    int taken[MNK_MAX_CELLS];
    for (int depth = 0, steps = 0; depth < marks; depth++, seat ^= 1) {
        bool is_dead_end = in->has_dead_ends && in->dead_ends[in->key % DEAD_ENDS] == in->key;
        if (!is_dead_end && ++steps > MAX_STEPS)
            return GAVE_UP;
        untried[depth] = is_dead_end ? 0 : in->ending_with[seat];
        while (untried[depth] == 0) {
            note_dead_end(in);
            if (depth == 0)
                return NO_ORDER;
            mnk_stack stack = lift(in, taken[--depth]);
            seat ^= 1;
            put(in, taken[depth], (mnk_stack){stack.seats << 1 | seat, stack.height + 1});
        }
        taken[depth] = most_urgent(in, &untried[depth]);
        mnk_stack stack = lift(in, taken[depth]);
        put(in, taken[depth], (mnk_stack){stack.seats >> 1, stack.height - 1});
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
    search in;
    in.key = in.ending_with[0] = in.ending_with[1] = 0;
    in.has_dead_ends = false;
    int marks = 0;
    for (int i = 0; i < count; i++) {
        put(&in, i, from_the_top ? upside_down(stacks[i]) : stacks[i]);
        marks += stacks[i].height;
    }
    return take(&in, from_the_top && marks % 2 == 0, marks);
}

/* A search soon finds a fault near its start, and is slow to prove one near its end. */
bool mnk_can_stack(const mnk_stack *stacks, int count)
{
    finding found = find_order(stacks, count, false);
    return (found == GAVE_UP ? find_order(stacks, count, true) : found) != NO_ORDER;
}
