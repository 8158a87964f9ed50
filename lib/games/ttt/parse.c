/* Reading a board, in rows of three characters or drawn with bars, alone or in a set-up line. */
#include "games/ttt/ops.h"

#include "engine/start.h"
#include "games/ttt/rules.h"
#include "marks/text.h"
#include "text/error.h"
#include "text/lines.h"
#include "text/utf8.h"

#include <string.h>

enum { MAX_TEXT = 4096 };

typedef struct reader {
    games_lines lines;
    games_span line; /* The line being read, for the column of an error. */
    unsigned marks[2];
    int rows;        /* How many are complete. */
    bool row_drawn;  /* Between two rules: a line has been seen. */
    bool row_marked; /* Between two rules: a line has had more than bars. */
    games_error *error;
} reader;

static games_status place_error(const reader *in, const char *place)
{
    games_locate(in->error, in->lines.number, (int)(place - in->line.text) + 1);
    return GAMES_ERR_SYNTAX;
}

static games_status refuse(const reader *in, const char *place, const char *key)
{
    FAIL(in->error, GAMES_ERR_SYNTAX, key, WORDS("rule", "___|___|___"));
    return place_error(in, place);
}

static games_status check_characters(const reader *in)
{
    const char *end = in->line.text + in->line.length;
    for (const char *place = in->line.text; place < end; place++) {
        if (*place != '\0' && strchr("XxOo #._-|/\t", *place) != NULL)
            continue;
        const char *next = place;
        games_utf8_next(&next, end);
        FAIL(in->error, GAMES_ERR_SYNTAX, "error.board_mark",
             EXCERPT("found", ((games_span){place, (size_t)(next - place)})));
        return place_error(in, place);
    }
    return GAMES_OK;
}

static games_status read_cell(reader *in, games_span cell, int column)
{
    cell = games_span_trim(cell);
    if (cell.length > 1 || (cell.length == 1 && cell.text[0] == '|'))
        return refuse(in, cell.text, "error.board_cell");
    for (int seat = 0; seat < 2 && cell.length == 1; seat++)
        if (ttt_mark_belongs_to(cell.text[0], seat))
            in->marks[seat] |= 1U << (TTT_SIDE * in->rows + column);
    return GAMES_OK;
}

static bool has_bar(games_span text)
{
    return memchr(text.text, '|', text.length) != NULL;
}

static games_status read_drawn_cells(reader *in, games_span row)
{
    for (int column = 0; column < TTT_SIDE; column++) {
        games_span cell;
        if (games_span_split(&row, '|', &cell) != (column < TTT_SIDE - 1))
            return refuse(in, cell.text + cell.length, "error.board_bars");
        TRY(read_cell(in, cell, column));
    }
    return GAMES_OK;
}

static games_status read_plain_cells(reader *in, games_span row)
{
    /* Outer spaces may be empty cells, so they are dropped only if three cells remain. */
    games_span cells = row.length == TTT_SIDE ? row : games_span_trim(row);
    if (cells.length != TTT_SIDE)
        return refuse(in, row.text + (row.length < TTT_SIDE ? row.length : TTT_SIDE),
                      "error.board_row");
    for (int column = 0; column < TTT_SIDE; column++)
        TRY(read_cell(in, (games_span){cells.text + column, 1}, column));
    return GAMES_OK;
}

/* A line of a board without rules, which holds one row or several split by slashes. */
static games_status read_rows(reader *in)
{
    games_span rest = in->line;
    bool blank = games_span_trim(rest).length == 0;
    if (blank && (in->rows == TTT_SIDE || (in->rows == 0 && rest.length != TTT_SIDE)))
        return GAMES_OK;
    for (bool more = true; more; in->rows++) {
        games_span row;
        more = games_span_split(&rest, '/', &row);
        if (in->rows == TTT_SIDE)
            return refuse(in, row.text, "error.board_extra_row");
        TRY(has_bar(row) ? read_drawn_cells(in, row) : read_plain_cells(in, row));
    }
    return GAMES_OK;
}

static bool is_rule(games_span line)
{
    return games_span_is(games_span_trim(line), "___|___|___");
}

static bool is_padding(games_span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (strchr(" \t|", line.text[i]) == NULL)
            return false;
    return true;
}

/* A line of a board with rules between its rows, each of which may have padding lines. */
static games_status read_ruled_line(reader *in)
{
    if (games_span_trim(in->line).length == 0)
        return GAMES_OK;
    if (is_rule(in->line)) {
        if (!in->row_drawn || in->rows == TTT_SIDE - 1)
            return refuse(in, in->line.text, "error.board_stray_rule");
        in->rows++;
        in->row_drawn = in->row_marked = false;
        return GAMES_OK;
    }
    if (in->row_marked && !is_padding(in->line))
        return refuse(in, in->line.text, "error.board_no_rule");
    in->row_drawn = true;
    in->row_marked |= !is_padding(in->line);
    return read_drawn_cells(in, in->line);
}

static bool has_rule(games_lines lines)
{
    for (games_span line; games_lines_next_raw(&lines, &line);)
        if (is_rule(line))
            return true;
    return false;
}

static games_status read_board(ttt_board *board, games_span text, games_error *error)
{
    if (text.length > MAX_TEXT)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.board_size", NUMBER("max", MAX_TEXT));
    reader in = {.error = error};
    TRY(games_lines_open(&in.lines, text, error));
    bool ruled = has_rule(in.lines);
    while (games_lines_next_raw(&in.lines, &in.line)) {
        TRY(check_characters(&in));
        TRY(ruled ? read_ruled_line(&in) : read_rows(&in));
    }
    int rows = in.rows + in.row_drawn;
    if (rows < TTT_SIDE) {
        FAIL(error, GAMES_ERR_SYNTAX, "error.board_rows", NUMBER("count", rows));
        games_locate(error, in.lines.number > 0 ? in.lines.number : 1, 0);
        return GAMES_ERR_SYNTAX;
    }
    ttt_arrange(board, in.marks[0], in.marks[1]);
    return GAMES_OK;
}

ttt_board *ttt_board_parse(const char *text, games_error *error)
{
    ttt_board board;
    games_status status = text != NULL ? read_board(&board, games_span_of(text), error)
                                       : games_report(error, GAMES_ERR_ARGUMENT);
    return games_keep(status, &board, sizeof board, error);
}

games_status ttt_start(games_state *state, const games_start *with)
{
    games_error *error = games_source_of(with)->error;
    ttt_board *board = (ttt_board *)state;
    bool first = true;
    for (games_span line; games_setup_line(with, &line); first = false) {
        TRY(games_marks_open_setup(&line, first, with));
        games_status status = read_board(board, line, error);
        if (status != GAMES_OK) {
            /* The place is within the board, and the record will give its own. */
            if (error != NULL)
                error->line = error->column = 0;
            return status;
        }
    }
    return first ? GAMES_OK : ttt_validity(board);
}
