#include "marks/text.h"

#include <string.h>

void games_marks_write_rows(const games_marks_board *board, char separator, games_writer *out)
{
    char text[MNK_MAX_CELLS + MNK_MAX_SIDE];
    size_t length = 0;
    for (int row = 0, width = board->width; row < board->height; row++) {
        uint32_t x = board->seats[0].rows[row];
        uint32_t o = board->seats[1].rows[row];
        for (int column = 0; column < width; column++, x >>= 1, o >>= 1)
            text[length++] = (char)(x & 1 ? MNK_X : o & 1 ? MNK_O : MNK_EMPTY);
        text[length++] = (char)(row < board->height - 1 ? separator : '\n');
    }
    games_write_bytes(out, text, length);
}

void games_marks_write_setup(const games_marks_board *board, games_writer *out)
{
    games_write_bytes(out, "board ", strlen("board "));
    games_marks_write_rows(board, '/', out);
}

games_status games_marks_open_setup(games_span *line, bool first, const games_start *with)
{
    enum { LETTERS = sizeof "board" - 1 };
    size_t same = 0;
    while (same < LETTERS && same < line->length &&
           (line->text[same] == "board"[same] || line->text[same] == "BOARD"[same]))
        same++;
    games_span rest = {line->text + same, line->length - same};
    games_span rows = games_span_trim(rest);
    bool word_ends = rest.length == 0 || rows.text != rest.text;
    if (!first || same < LETTERS || !word_ends)
        return games_refuse(with, GAMES_ERR_SYNTAX, "error.board_line",
                            SLOTS({"found", GAMES_SLOT_EXCERPT, .text = *line}));
    *line = rows;
    return GAMES_OK;
}

/* A record writes the name of each move, and printf would take most of its time. */
static void write_coordinate(int number, games_writer *out)
{
    if (number >= 10)
        games_write_bytes(out, &(char){(char)('0' + number / 10)}, 1);
    games_write_bytes(out, &(char){(char)('0' + number % 10)}, 1);
}

void games_marks_write_cell(int row, int column, games_writer *out)
{
    write_coordinate(row, out);
    games_write_bytes(out, ",", 1);
    write_coordinate(column, out);
}

/* A row or a column in digits, or -1. */
static int64_t coordinate(const char *start, const char *end)
{
    games_span digits = games_span_trim((games_span){start, (size_t)(end - start)});
    int64_t value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        value = 10 * value + (digits.text[i] - '0');
        if (digits.text[i] < '0' || digits.text[i] > '9' || value > INT32_MAX)
            return -1;
    }
    return digits.length > 0 ? value : -1;
}

games_status games_marks_parse_cell(games_span name, int side, int *row, int *column)
{
    const char *comma = memchr(name.text, ',', name.length);
    if (comma == NULL)
        return GAMES_ERR_NOT_A_MOVE;
    int64_t first = coordinate(name.text, comma);
    int64_t second = coordinate(comma + 1, name.text + name.length);
    if (first < 0 || second < 0)
        return GAMES_ERR_NOT_A_MOVE;
    if (first >= side || second >= side)
        return GAMES_ERR_OFF_BOARD;
    *row = (int)first;
    *column = (int)second;
    return GAMES_OK;
}
