/* A board from its rows, alone or in a record's set-up line. */
#include "games/mnk/ops.h"

#include "engine/start.h"
#include "games/mnk/options.h"
#include "games/mnk/position.h"
#include "marks/text.h"
#include "text/error.h"
#include "text/lines.h"
#include "text/utf8.h"

#include <string.h>

enum { MAX_TEXT = 4096 };

/* It takes what it reads off `row`, which after a failure starts at the fault. */
static games_status read_row(games_marks_board *into, games_span *row, games_error *error)
{
    int column = 0;
    for (; row->length > 0; *row = games_span_skip(*row, 1), column++) {
        char mark = games_upper(*row->text);
        if (mark == '\0' || strchr("XO#._-", mark) == NULL) {
            const char *next = row->text;
            games_utf8_next(&next, row->text + row->length);
            return REFUSE(&mnk_rules, error, GAMES_ERR_SYNTAX, "error.mark",
                          EXCERPT("found", ((games_span){row->text, (size_t)(next - row->text)})));
        }
        if (column == MNK_MAX_SIDE || into->height == MNK_MAX_SIDE)
            return REFUSE(&mnk_rules, error, GAMES_ERR_TOO_LARGE, "error.sides",
                          NUMBER("max", MNK_MAX_SIDE));
        games_marks_put(into, into->height, column, mark);
    }
    if (column == 0)
        return REFUSE(&mnk_rules, error, GAMES_ERR_SYNTAX, "error.empty_row");
    if (into->height++ > 0 && column != into->width)
        return REFUSE(&mnk_rules, error, GAMES_ERR_SYNTAX, "error.row",
                      NUMBER("width", into->width), NUMBER("found", column));
    into->width = column;
    return GAMES_OK;
}

/* Rows split by slashes. `row` is left at a fault. */
static games_status read_rows(games_marks_board *into, games_span rest, games_span *row,
                              games_error *error)
{
    for (bool more = true; more;) {
        more = games_span_split(&rest, '/', row);
        *row = games_span_trim(*row);
        TRY(read_row(into, row, error));
    }
    return GAMES_OK;
}

static games_status read_board(mnk_board *board, games_span text, int length, bool gravity,
                               games_error *error)
{
    if (text.length > MAX_TEXT)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.board_size", NUMBER("max", MAX_TEXT));
    games_marks_board drawn = {0};
    games_lines lines;
    TRY(games_lines_open(&lines, text, error));
    for (games_span line, fault; games_lines_next_raw(&lines, &line);) {
        bool blank = games_span_trim(line).length == 0;
        games_status status = blank ? GAMES_OK : read_rows(&drawn, line, &fault, error);
        if (status != GAMES_OK) {
            games_locate(error, lines.number, (int)(fault.text - line.text) + 1);
            return status;
        }
    }
    if (drawn.height == 0)
        return REFUSE(&mnk_rules, error, GAMES_ERR_SYNTAX, "error.empty_row");
    TRY(mnk_set_rules(board, drawn.width, drawn.height, length, gravity, error));
    return games_report(error, mnk_arrange(board, &drawn));
}

mnk_board *mnk_board_parse(const char *text, int line, bool gravity, games_error *error)
{
    mnk_board board;
    games_status status = text != NULL
                              ? read_board(&board, games_span_of(text), line, gravity, error)
                              : games_report(error, GAMES_ERR_ARGUMENT);
    return games_keep(status, &board, sizeof board, error);
}

games_status mnk_start(games_state *state, const games_start *with)
{
    const games_source *source = games_source_of(with);
    games_error *error = source->error;
    mnk_board *board = (mnk_board *)state;
    TRY(mnk_take_settings(board, source->settings, error));
    games_marks_board drawn = {0};
    for (games_span line, fault; games_lines_next(source->setup, &line);) {
        TRY(games_marks_open_setup(&line, drawn.height == 0, error));
        TRY(read_rows(&drawn, line, &fault, error));
        if (drawn.width != board->width || drawn.height != board->height)
            return REFUSE(&mnk_rules, error, GAMES_ERR_SYNTAX, "error.size",
                          NUMBER("width", board->width), NUMBER("height", board->height),
                          NUMBER("columns", drawn.width), NUMBER("rows", drawn.height));
    }
    return games_report(error, mnk_arrange(board, &drawn));
}
