#include "games/ttt/lines.h"

#include "games/ttt/rules.h"

static unsigned row_cells(int row)
{
    return row >= 0 && row < TTT_SIDE ? TTT_TOP_ROW << TTT_SIDE * row : 0;
}

static unsigned column_cells(int column)
{
    return column >= 0 && column < TTT_SIDE ? TTT_LEFT_COLUMN << column : 0;
}

static unsigned diagonal_cells(int diagonal)
{
    return diagonal == 0 ? TTT_FALLING_DIAGONAL : diagonal == 1 ? TTT_RISING_DIAGONAL : 0;
}

static bool is_aligned(const ttt_board *board, unsigned line)
{
    return board != NULL && line != 0 &&
           ((board->marks[0] & line) == line || (board->marks[1] & line) == line);
}

static bool either_mark_has(const ttt_board *board, unsigned kinds)
{
    return board != NULL &&
           ((ttt_lines_in[board->marks[0]] | ttt_lines_in[board->marks[1]]) & kinds) != 0;
}

bool ttt_board_row_aligned(const ttt_board *board, int row)
{
    return is_aligned(board, row_cells(row));
}

bool ttt_board_column_aligned(const ttt_board *board, int column)
{
    return is_aligned(board, column_cells(column));
}

bool ttt_board_diagonal_aligned(const ttt_board *board, int diagonal)
{
    return is_aligned(board, diagonal_cells(diagonal));
}

bool ttt_board_any_row_aligned(const ttt_board *board)
{
    return either_mark_has(board, TTT_A_ROW);
}

bool ttt_board_any_column_aligned(const ttt_board *board)
{
    return either_mark_has(board, TTT_A_COLUMN);
}

bool ttt_board_any_diagonal_aligned(const ttt_board *board)
{
    return either_mark_has(board, TTT_A_DIAGONAL);
}

bool ttt_board_any_aligned(const ttt_board *board)
{
    return either_mark_has(board, TTT_A_ROW | TTT_A_COLUMN | TTT_A_DIAGONAL);
}

unsigned ttt_winning_cells(const ttt_board *board)
{
    if (!ttt_board_any_aligned(board) || ttt_validity(board) != GAMES_OK)
        return 0;
    unsigned cells = 0;
    for (int i = 0; i < TTT_SIDE; i++) {
        const unsigned lines[] = {row_cells(i), column_cells(i), diagonal_cells(i)};
        for (size_t k = 0; k < COUNT_OF(lines); k++)
            cells |= is_aligned(board, lines[k]) ? lines[k] : 0;
    }
    return cells;
}

size_t ttt_board_winning_cells(const ttt_board *board, ttt_cell *out, size_t capacity)
{
    size_t count = 0;
    for (unsigned cells = ttt_winning_cells(board); cells != 0; cells &= cells - 1)
        LIST_ADD(out, capacity, count, ttt_cell_at(games_lowest_bit(cells)));
    return count;
}
