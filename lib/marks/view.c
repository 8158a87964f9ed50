#include "marks/view.h"

#include <string.h>

void games_marks_show(const games_marks_board *board, const games_marks_cells *winning, int stride,
                      games_view *out)
{
    static const char symbols[] = {MNK_EMPTY, MNK_X, MNK_O, '\0'};
    int cells[MNK_MAX_CELLS];
    games_action actions[MNK_MAX_CELLS];
    bool is_winning[MNK_MAX_CELLS];
    int width = board->width;
    memset(is_winning, false, (size_t)board->height * (size_t)width * sizeof *is_winning);
    for (int row = 0; row < board->height; row++) {
        uint32_t x = board->seats[0].rows[row];
        uint32_t o = board->seats[1].rows[row];
        for (int column = 0; column < width; column++, x >>= 1, o >>= 1) {
            cells[row * width + column] = (int)((x & 1) + 2 * (o & 1));
            actions[row * width + column] = stride * row + column;
        }
        for (uint32_t left = winning->rows[row]; left != 0; left &= left - 1)
            is_winning[row * width + games_lowest_bit(left)] = true;
    }
    games_show_grid(out, (games_grid){"board", cells, board->height, board->width, symbols,
                                      .marks = true, .actions = actions, .winning = is_winning});
}

bool games_marks_read(games_marks_board *board, games_reader *in)
{
    int cells[MNK_MAX_CELLS];
    if (!games_read(in, "board", cells, MNK_MAX_CELLS))
        return false;
    for (int row = 0, cell = 0; row < board->height; row++) {
        uint32_t x = 0;
        uint32_t o = 0;
        for (int column = 0; column < board->width; column++, cell++) {
            x |= (uint32_t)(cells[cell] == 1) << column;
            o |= (uint32_t)(cells[cell] == 2) << column;
        }
        board->seats[0].rows[row] = x;
        board->seats[1].rows[row] = o;
    }
    return true;
}

void games_marks_write_cell_json(int row, int column, games_writer *out)
{
    games_write_field(out, "row", row);
    games_write_field(out, "column", column);
}
