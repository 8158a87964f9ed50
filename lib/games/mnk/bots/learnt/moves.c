#include "games/mnk/bots/learnt/moves.h"

int mnk_list_empty(const mnk_grid *grid, mnk_move *moves)
{
    int count = 0;
    for (int cell = 0; cell < grid->cells; cell++) {
        moves[count].cell = (int16_t)cell;
        count += !grid->taken[cell];
    }
    return count;
}

int mnk_list_near(const mnk_grid *grid, int least, mnk_move *moves)
{
    const uint64_t ones = 0x0101010101010101U;
    int count = 0;
    for (int cell = 0, cells = grid->cells; cell < cells; cell++) {
        uint64_t patterns; /* All eight are tested at once. */
        memcpy(&patterns, &grid->patterns[cell], sizeof patterns);
        moves[count].cell = (int16_t)cell;
        count += ((patterns + ones * (uint64_t)(128 - least)) & ones << 7) != 0;
    }
    return count;
}

/* Whether the cell shares with `target` a window that the attacker lacks only those two to fill. It
 * may say so of a few others on the same line. */
static bool is_in_the_way(const mnk_grid *grid, int attacker, int target, int cell)
{
    for (int direction = 0; direction < MNK_DIRECTIONS; direction++)
        if (grid->patterns[cell].of[direction][attacker] >= MNK_FOUR &&
            grid->patterns[target].of[direction][attacker] >= MNK_FOUR &&
            (cell - target) % grid->steps[direction] == 0)
            return true;
    return false;
}

int mnk_list_defences(const mnk_grid *grid, int seat, mnk_move *moves)
{
    int count = 0, other = 1 - seat;
    for (int cell = -1; (cell = mnk_grid_find(grid, other, MNK_MAKES_FOUR, cell + 1)) >= 0;)
        if (grid->threats[seat][cell] < MNK_MAKES_FOUR)
            moves[count++].cell = (int16_t)cell;
    for (int target = -1;
         (target = mnk_grid_find(grid, other, MNK_MAKES_TWO_FOURS, target + 1)) >= 0;) {
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (is_in_the_way(grid, other, target, moves[i].cell))
                moves[kept++].cell = moves[i].cell;
        count = kept;
    }
    for (int cell = -1; (cell = mnk_grid_find(grid, seat, MNK_MAKES_FOUR, cell + 1)) >= 0;)
        moves[count++].cell = (int16_t)cell;
    return count;
}

/* Powers of two and their logarithm are taken as straight between whole bits. */
int mnk_ratings_to_surprises(mnk_move *moves, int count)
{
    enum { BITS = 15 };
    int best = INT16_MIN;
    for (int i = 0; i < count; i++)
        best = moves[i].rating > best ? moves[i].rating : best;
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        unsigned gap = (unsigned)(best - moves[i].rating);
        moves[i].rating = (int16_t)gap;
        gap = gap < BITS * MNK_BIT ? gap : BITS * MNK_BIT;
        sum += (2 * MNK_BIT - gap % MNK_BIT) * ((1U << BITS) / (2 * MNK_BIT)) >> gap / MNK_BIT;
    }
    int whole = games_highest_bit(sum | 1U << BITS);
    int spread = MNK_BIT * (whole - BITS - 1) + (int)(MNK_BIT * sum >> whole);
    for (int i = 0; i < count; i++)
        moves[i].rating = (int16_t)(moves[i].rating + spread);
    return spread;
}
