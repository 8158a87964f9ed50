#include "marks/text.h"

#include "json/write.h"

#include <string.h>

void games_write_cell(games_writer *out, int row, int column)
{
    games_write_format(out, "%d,%d", row, column);
}

void games_json_cell(games_writer *out, int row, int column)
{
    games_json_int(out, "row", row);
    games_json_int(out, "column", column);
}

void games_json_cell_item(games_writer *out, int row, int column)
{
    games_json_object(out, NULL);
    games_json_cell(out, row, column);
    games_json_end_object(out);
}

void games_json_rows(games_writer *out, const char *key, char *text)
{
    games_json_array(out, key);
    for (char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        *end = '\0';
        games_json_string(out, NULL, text);
    }
    games_json_end_array(out);
}

games_status games_parse_cell(games_span name, int side, int *row, int *column)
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
