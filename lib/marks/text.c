#include "marks/text.h"

#include "text/error.h"

void games_marks_write_rows(const games_marks_board *board, char separator, games_writer *out)
{
    for (int row = 0; row < board->height; row++) {
        char text[MNK_MAX_SIDE + 1];
        games_marks_row_text(board, row, text);
        text[board->width] = (char)(row < board->height - 1 ? separator : '\n');
        games_write_bytes(out, text, (size_t)board->width + 1);
    }
}

void games_marks_write_setup(const games_marks_board *board, games_writer *out)
{
    games_write(out, "board ");
    games_marks_write_rows(board, '/', out);
}

games_status games_marks_open_setup(games_span *line, bool first, games_error *error)
{
    games_span whole = *line;
    if (!first || !games_span_is(games_span_word(line), "board"))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.board_line", EXCERPT("found", whole));
    return GAMES_OK;
}

void games_marks_write_cell(int row, int column, games_writer *out)
{
    games_write_format(out, "%d,%d", row, column);
}

games_status games_marks_parse_cell(games_span name, int side, int *row, int *column)
{
    games_span before_comma;
    uint64_t first;
    uint64_t second;
    if (!games_span_split(&name, ',', &before_comma) ||
        !games_span_number(games_span_trim(before_comma), INT32_MAX, &first) ||
        !games_span_number(games_span_trim(name), INT32_MAX, &second))
        return GAMES_ERR_NOT_A_MOVE;
    if (first >= (uint64_t)side || second >= (uint64_t)side)
        return GAMES_ERR_OFF_BOARD;
    *row = (int)first;
    *column = (int)second;
    return GAMES_OK;
}
