#include "games/mnk/bots/analysis.h"

#include <string.h>

static uint64_t tally_of(int lacking)
{
    static const int worths[] = {0, 8192, 1536, 288, 64};
    int worth = lacking < (int)COUNT_OF(worths) ? worths[lacking] : MNK_MAX_SIDE + 1 - lacking;
    bool is_counted = lacking >= 1 && lacking <= MNK_MAX_LACKING;
    return (uint64_t)worth +
           (is_counted ? UINT64_C(1) << (MNK_WORTH_BITS + MNK_COUNT_BITS * (lacking - 1)) : 0);
}

/* `change` may have wrapped below zero, which the sums undo. */
static inline void add_to_tallies(mnk_analysis *analysis, int seat, mnk_window window,
                                  uint64_t change)
{
    analysis->totals[seat] += change;
    uint64_t *tallies = &analysis->tallies[seat][window.first];
    for (size_t i = 0, line = (size_t)analysis->line; i < line; i++)
        tallies[i * window.step] += change;
}

/* Counts one more mark in each window through a cell, or with a `sign` of -1, one fewer. */
static inline void count_mark(mnk_analysis *analysis, int seat, games_action cell, int sign)
{
    const uint64_t *tally = analysis->tally_by_marks;
    for (int i = 0, count = analysis->through_count[cell]; i < count; i++) {
        mnk_window *window = &analysis->windows[analysis->through[cell][i]];
        int without = window->marks[seat] - (sign < 0);
        int others = window->marks[1 - seat];
        if (others == 0)
            add_to_tallies(analysis, seat, *window,
                           (uint64_t)sign * (tally[without + 1] - tally[without]));
        if (without == 0)
            add_to_tallies(analysis, 1 - seat, *window, (uint64_t)-sign * tally[others]);
        window->marks[seat] = (uint8_t)(without + (sign > 0));
    }
}

static void add_window(mnk_analysis *analysis, games_action first, int step)
{
    int index = analysis->window_count++;
    analysis->windows[index] = (mnk_window){(uint16_t)first, (uint8_t)step, {0, 0}};
    for (int i = 0, cell = first; i < analysis->line; i++, cell += step)
        analysis->through[cell][analysis->through_count[cell]++] = (uint16_t)index;
    for (int seat = 0; seat < 2; seat++)
        add_to_tallies(analysis, seat, analysis->windows[index], analysis->tally_by_marks[0]);
}

static void find_windows(mnk_analysis *analysis, const mnk_board *board)
{
    static const mnk_cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (const mnk_cell *step = steps; step < steps + COUNT_OF(steps); step++) {
        for (int row = 0; row + step->row * (board->line - 1) < board->height; row++) {
            for (int column = 0; column < board->width; column++) {
                int last_column = column + step->column * (board->line - 1);
                if (last_column >= 0 && last_column < board->width)
                    add_window(analysis, mnk_action_at(row, column),
                               mnk_action_at(step->row, step->column));
            }
        }
    }
}

void mnk_analyse(mnk_analysis *analysis, const mnk_board *board)
{
    memset(analysis, 0, offsetof(mnk_analysis, through));
    analysis->line = board->line;
    analysis->gravity = board->gravity;
    analysis->forcing_up_to = board->gravity ? 0 : MNK_MAX_CELLS;
    analysis->cells = board->width * board->height;
    analysis->empty = analysis->cells - (int)board->base.moves;
    for (int marks = 0; marks <= board->line; marks++)
        analysis->tally_by_marks[marks] = tally_of(board->line - marks);
    find_windows(analysis, board);
    for (int seat = 0; seat < 2; seat++)
        for (int row = 0; row < board->height; row++)
            for (uint32_t left = board->marks[seat].rows[row]; left != 0; left &= left - 1)
                count_mark(analysis, seat, mnk_action_at(row, games_lowest_bit(left)), 1);
    analysis->open_count = (int)mnk_list_open(board, analysis->open);
    for (int i = 0; i < analysis->open_count; i++)
        analysis->place[analysis->open[i]] = (uint16_t)i;
}

static bool opens_cell_above(const mnk_analysis *analysis, games_action cell)
{
    return analysis->gravity && cell >= MNK_STRIDE;
}

void mnk_try(mnk_analysis *analysis, int seat, games_action cell)
{
    games_action heir = opens_cell_above(analysis, cell) ? cell - MNK_STRIDE
                                                         : analysis->open[--analysis->open_count];
    analysis->open[analysis->place[cell]] = heir;
    analysis->place[heir] = analysis->place[cell];
    analysis->empty--;
    analysis->visits++;
    count_mark(analysis, seat, cell, 1);
}

void mnk_take_back(mnk_analysis *analysis, int seat, games_action cell)
{
    uint16_t place = analysis->place[cell];
    if (!opens_cell_above(analysis, cell)) {
        games_action heir = place < analysis->open_count ? analysis->open[place] : cell;
        analysis->place[heir] = (uint16_t)analysis->open_count;
        analysis->open[analysis->open_count++] = heir;
    }
    analysis->open[place] = cell;
    analysis->empty++;
    count_mark(analysis, seat, cell, -1);
}

games_action mnk_winning_cell(const mnk_analysis *analysis, int seat)
{
    if (mnk_lacking(analysis->totals[seat], 1) > 0)
        for (int i = 0; i < analysis->open_count; i++)
            if (mnk_completes(analysis, seat, analysis->open[i]))
                return analysis->open[i];
    return GAMES_NO_ACTION;
}
