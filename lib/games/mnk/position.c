#include "games/mnk/position.h"

#include "games/mnk/lines.h"
#include "games/mnk/stacking.h"

static bool has_floating_mark(const mnk_board *board)
{
    for (int row = 1; board->gravity && row < board->height; row++)
        if ((mnk_empty_in_row(board, row) & ~mnk_empty_in_row(board, row - 1)) != 0)
            return true;
    return false;
}

/* Whether the marks can have fallen in turn, without the top one of `last_column`, if not -1. */
static bool can_have_fallen(const mnk_board *board, int last_column)
{
    mnk_stack stacks[MNK_MAX_SIDE] = {{0}};
    for (int column = 0; column < board->width; column++) {
        mnk_stack *stack = &stacks[column];
        int top = mnk_row_on_top(board, column) + 1 + (column == last_column);
        for (int row = top; row < board->height; row++, stack->height++)
            stack->seats = stack->seats << 1 | (board->marks[1].columns[column] >> row & 1);
    }
    return mnk_can_stack(stacks, board->width);
}

/* One last mark must have made all the winner's lines. */
static games_status check_win(const mnk_board *board)
{
    games_marks_cells winning = mnk_winning_cells(board);
    bool has_last_mark = false;
    for (int row = 0; row < board->height; row++) {
        for (uint32_t left = winning.rows[row]; left != 0; left &= left - 1) {
            mnk_cell last = {row, games_lowest_bit(left)};
            bool is_covered = board->gravity && row != mnk_row_on_top(board, last.column) + 1;
            if (is_covered || !mnk_is_in_every_line(board, board->winner, last))
                continue;
            if (!board->gravity || can_have_fallen(board, last.column))
                return GAMES_OK;
            has_last_mark = true;
        }
    }
    return has_last_mark && !can_have_fallen(board, -1) ? GAMES_ERR_NO_MOVE_ORDER
                                                        : GAMES_ERR_PLAYED_AFTER_WIN;
}

games_status mnk_arrange(mnk_board *board, const games_marks_board *position)
{
    int counts[2] = {0};
    bool has_line[2] = {false};
    for (int seat = 0; seat < 2; seat++) {
        for (int row = 0; row < board->height; row++) {
            for (uint32_t left = position->seats[seat].rows[row]; left != 0; left &= left - 1) {
                mnk_cell cell = {row, games_lowest_bit(left)};
                has_line[seat] |= mnk_add_mark(&board->marks[seat], cell, board->line);
                counts[seat]++;
            }
        }
    }
    int next_seat = counts[0] - counts[1];
    if (next_seat < 0)
        return GAMES_ERR_O_STARTED;
    if (next_seat > 1)
        return GAMES_ERR_X_WENT_TWICE;
    if (has_floating_mark(board))
        return GAMES_ERR_FLOATING_MARK;
    if (has_line[next_seat])
        return GAMES_ERR_PLAYED_AFTER_WIN;
    board->base.moves = (uint64_t)counts[0] + (uint64_t)counts[1];
    board->winner = has_line[1 - next_seat] ? 1 - next_seat : GAMES_NOBODY;
    mnk_pass_turn(board);
    if (board->winner != GAMES_NOBODY)
        return check_win(board);
    return !board->gravity || can_have_fallen(board, -1) ? GAMES_OK : GAMES_ERR_NO_MOVE_ORDER;
}
