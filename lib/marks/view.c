#include "marks/view.h"

void games_marks_show(const games_marks_board *board, const games_marks_cells *winning, int stride,
                      games_view *out)
{
    static const char symbols[] = {MNK_EMPTY, MNK_X, MNK_O, '\0'};
    int cells[MNK_MAX_CELLS];
    games_action actions[MNK_MAX_CELLS];
    bool is_winning[MNK_MAX_CELLS];
    for (int row = 0, cell = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++, cell++) {
            cells[cell] = (int)(board->seats[0].rows[row] >> column & 1) +
                          2 * (int)(board->seats[1].rows[row] >> column & 1);
            actions[cell] = stride * row + column;
            is_winning[cell] = winning->rows[row] >> column & 1;
        }
    }
    games_show_grid(out, (games_grid){"board", cells, board->height, board->width, symbols,
                                      .marks = true, .actions = actions, .winning = is_winning});
}

bool games_marks_read(games_marks_board *board, games_reader *in)
{
    int cells[MNK_MAX_CELLS];
    if (!games_read(in, "board", cells, MNK_MAX_CELLS))
        return false;
    for (int cell = 0; cell < board->height * board->width; cell++)
        if (cells[cell] > 0)
            board->seats[cells[cell] - 1].rows[cell / board->width] |= 1U << cell % board->width;
    return true;
}

void games_marks_write_cell_json(int row, int column, games_writer *out)
{
    games_write_field(out, "row", row);
    games_write_field(out, "column", column);
}
