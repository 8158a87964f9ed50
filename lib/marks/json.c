#include "marks/json.h"

#include "json/write.h"

void games_marks_write_cell_json(int row, int column, games_writer *out)
{
    games_json_int(out, "row", row);
    games_json_int(out, "column", column);
}

void games_marks_write_json(const games_marks_board *board, const games_marks_cells *winning,
                            games_writer *out)
{
    games_json_array(out, "board");
    for (int row = 0; row < board->height; row++) {
        char text[MNK_MAX_SIDE + 1];
        games_marks_row_text(board, row, text);
        games_json_string(out, NULL, text);
    }
    games_json_end_array(out);

    games_json_array(out, "winning_cells");
    for (int row = 0; row < board->height; row++) {
        for (uint32_t left = winning->rows[row]; left != 0; left &= left - 1) {
            games_json_object(out, NULL);
            games_marks_write_cell_json(row, games_lowest_bit(left), out);
            games_json_end_object(out);
        }
    }
    games_json_end_array(out);
}

void games_marks_read_json(games_marks_board *board, games_field rows, bool any_case)
{
    for (int row = 0; row < board->height; row++) {
        char cells[MNK_MAX_SIDE + 1];
        games_span text =
            games_field_text(games_field_item(rows, row), cells, (size_t)board->width + 1);
        for (int column = 0; column < (int)text.length; column++)
            games_marks_put(board, row, column,
                            (char)(any_case ? games_upper(cells[column]) : cells[column]));
    }
}
