#include "games/mnk/lines.h"

static bool is_in_run(uint32_t bits, int bit, int length)
{
    uint64_t starts_up_to_bit = mnk_run_starts(bits, length) & ((2U << bit) - 1);
    return starts_up_to_bit << (length - 1) >> bit != 0;
}

static bool is_in_a_line(const mnk_board *board, int seat, mnk_cell cell)
{
    const mnk_marks *marks = &board->marks[seat];
    return is_in_run(marks->rows[cell.row], cell.column, board->line) ||
           is_in_run(marks->columns[cell.column], cell.row, board->line) ||
           is_in_run(marks->rising[mnk_rising_of(cell)], cell.row, board->line) ||
           is_in_run(marks->falling[mnk_falling_of(cell)], cell.row, board->line);
}

bool mnk_is_in_every_line(const mnk_board *board, int seat, mnk_cell cell)
{
    mnk_marks others = {0};
    for (int row = 0; row < board->height; row++) {
        uint32_t left =
            board->marks[seat].rows[row] & ~((uint32_t)(row == cell.row) << cell.column);
        for (; left != 0; left &= left - 1)
            if (mnk_add_mark(&others, (mnk_cell){row, games_lowest_bit(left)}, board->line))
                return false;
    }
    return true;
}

games_marks_cells mnk_winning_cells(const mnk_board *board)
{
    games_marks_cells winning = {{0}};
    for (int row = 0; board->winner != GAMES_NOBODY && row < board->height; row++) {
        for (uint32_t left = board->marks[board->winner].rows[row]; left != 0; left &= left - 1) {
            mnk_cell cell = {row, games_lowest_bit(left)};
            winning.rows[row] |= (uint32_t)is_in_a_line(board, board->winner, cell) << cell.column;
        }
    }
    return winning;
}
