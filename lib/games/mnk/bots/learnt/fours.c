#include "games/mnk/bots/learnt/fours.h"

enum { BUDGET = 200 }; /* On a crowded board, fours can be played in countless orders. */

/* Whether a mark here makes two fours, or a four and a three from which another may come. */
static bool leads_on(const mnk_grid *grid, int seat, int cell)
{
    if (grid->threats[seat][cell] < MNK_MAKES_FOUR)
        return false;
    int lines = grid->threats[seat][cell] >= MNK_MAKES_TWO_FOURS;
    for (int direction = 0; direction < MNK_DIRECTIONS; direction++)
        lines += grid->patterns[cell].of[direction][seat] >= MNK_THREE;
    return lines > 1;
}

/* The length of a win that starts with this four, or 0. Each four after it is on a line with the
 * one before, or else blocks a four that the reply has made. */
static int win_from(mnk_grid *grid, int seat, int cell, long limit)
{
    if (grid->threats[seat][cell] >= MNK_MAKES_TWO_FOURS)
        return 3;
    if (grid->tried + 2 > MNK_MAX_TRIED || grid->visits >= limit)
        return 0;
    const mnk_change *change = grid->changes + grid->first_change[grid->tried];
    mnk_grid_try(grid, seat, cell);
    const mnk_change *end = grid->changes + grid->first_change[grid->tried];
    int block = mnk_grid_find(grid, seat, MNK_MAKES_FIVE, 0);
    int answer = grid->threats[1 - seat][block], length = 0;
    if (answer < MNK_MAKES_TWO_FOURS) {
        mnk_grid_try(grid, 1 - seat, block);
        if (answer >= MNK_MAKES_FOUR) {
            int forced = mnk_grid_find(grid, 1 - seat, MNK_MAKES_FIVE, 0);
            if (grid->threats[seat][forced] >= MNK_MAKES_FOUR)
                length = win_from(grid, seat, forced, limit);
        } else {
            for (; length == 0 && change < end; change++)
                if (leads_on(grid, seat, change->cell))
                    length = win_from(grid, seat, change->cell, limit);
        }
        mnk_grid_take_back(grid, 1 - seat, block);
    }
    mnk_grid_take_back(grid, seat, cell);
    return length > 0 ? length + 2 : 0;
}

int mnk_win_by_fours(mnk_grid *grid, int seat, int *first)
{
    long limit = grid->visits + BUDGET;
    for (int cell = -1; (cell = mnk_grid_find(grid, seat, MNK_MAKES_FOUR, cell + 1)) >= 0;) {
        int length = leads_on(grid, seat, cell) ? win_from(grid, seat, cell, limit) : 0;
        if (length > 0) {
            *first = cell;
            return length;
        }
    }
    return 0;
}
