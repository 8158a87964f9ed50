#include "games/mnk/bots/analysis.h"

#include <string.h>

static uint64_t tally_of(int lacking)
{
    static const int worths[] = {0, 8192, 1536, 288, 64};
    int worth = lacking < (int)COUNT_OF(worths) ? worths[lacking] : MNK_MAX_SIDE + 1 - lacking;
    bool is_counted = lacking >= 1 && lacking <= MNK_MOST_LACKING;
    return (uint64_t)worth +
           (is_counted ? UINT64_C(1) << (MNK_WORTH_BITS + MNK_COUNT_BITS * (lacking - 1)) : 0);
}

/* `change` may have wrapped below zero, which the sums undo. */
static inline void add_to_tallies(mnk_sight *sight, int seat, mnk_window window, uint64_t change)
{
    sight->totals[seat] += change;
    uint64_t *tallies = &sight->tallies[seat][window.first];
    for (size_t i = 0, line = (size_t)sight->line; i < line; i++)
        tallies[i * window.step] += change;
}

/* Counts one more mark in each window through a cell, or with a `sign` of -1, one fewer. */
static inline void count_mark(mnk_sight *sight, int seat, games_action cell, int sign)
{
    const uint64_t *tally = sight->tally_by_marks;
    for (int i = 0, count = sight->through_count[cell]; i < count; i++) {
        mnk_window *window = &sight->windows[sight->through[cell][i]];
        int without = window->marks[seat] - (sign < 0);
        int others = window->marks[1 - seat];
        if (others == 0)
            add_to_tallies(sight, seat, *window,
                           (uint64_t)sign * (tally[without + 1] - tally[without]));
        if (without == 0)
            add_to_tallies(sight, 1 - seat, *window, (uint64_t)-sign * tally[others]);
        window->marks[seat] = (uint8_t)(without + (sign > 0));
    }
}

static void add_window(mnk_sight *sight, int index, games_action first, int step)
{
    sight->windows[index] = (mnk_window){(uint16_t)first, (uint8_t)step, {0, 0}};
    for (int i = 0, cell = first; i < sight->line; i++, cell += step)
        sight->through[cell][sight->through_count[cell]++] = (uint16_t)index;
    for (int seat = 0; seat < 2; seat++)
        add_to_tallies(sight, seat, sight->windows[index], sight->tally_by_marks[0]);
}

static void find_windows(mnk_sight *sight, const mnk_board *board)
{
    static const mnk_cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int count = 0;
    for (const mnk_cell *step = steps; step < steps + COUNT_OF(steps); step++) {
        for (int row = 0; row + step->row * (board->line - 1) < board->height; row++) {
            for (int column = 0; column < board->width; column++) {
                int last_column = column + step->column * (board->line - 1);
                if (last_column >= 0 && last_column < board->width)
                    add_window(sight, count++, mnk_action_at(row, column),
                               mnk_action_at(step->row, step->column));
            }
        }
    }
}

void mnk_look(mnk_sight *sight, const mnk_board *board)
{
    memset(sight, 0, offsetof(mnk_sight, through));
    sight->line = board->line;
    sight->gravity = board->gravity;
    sight->empty = board->width * board->height - (int)board->base.moves;
    for (int marks = 0; marks <= board->line; marks++)
        sight->tally_by_marks[marks] = tally_of(board->line - marks);
    find_windows(sight, board);
    for (int seat = 0; seat < 2; seat++)
        for (int row = 0; row < board->height; row++)
            for (uint32_t left = board->marks[seat].rows[row]; left != 0; left &= left - 1)
                count_mark(sight, seat, mnk_action_at(row, games_lowest_bit(left)), 1);
    sight->open_count = (int)mnk_list_open(board, sight->open);
    for (int i = 0; i < sight->open_count; i++)
        sight->place[sight->open[i]] = (uint16_t)i;
}

static bool opens_cell_above(const mnk_sight *sight, games_action cell)
{
    return sight->gravity && cell >= MNK_STRIDE;
}

void mnk_try(mnk_sight *sight, int seat, games_action cell)
{
    games_action heir =
        opens_cell_above(sight, cell) ? cell - MNK_STRIDE : sight->open[--sight->open_count];
    sight->open[sight->place[cell]] = heir;
    sight->place[heir] = sight->place[cell];
    sight->empty--;
    sight->visits++;
    count_mark(sight, seat, cell, 1);
}

void mnk_take_back(mnk_sight *sight, int seat, games_action cell)
{
    uint16_t place = sight->place[cell];
    if (!opens_cell_above(sight, cell)) {
        games_action heir = place < sight->open_count ? sight->open[place] : cell;
        sight->place[heir] = (uint16_t)sight->open_count;
        sight->open[sight->open_count++] = heir;
    }
    sight->open[place] = cell;
    sight->empty++;
    count_mark(sight, seat, cell, -1);
}

games_action mnk_winning_cell(const mnk_sight *sight, int seat)
{
    if (mnk_lacking(sight->totals[seat], 1) > 0)
        for (int i = 0; i < sight->open_count; i++)
            if (mnk_lacking(sight->tallies[seat][sight->open[i]], 1) > 0)
                return sight->open[i];
    return GAMES_NO_ACTION;
}
