/* Boards, set-up lines and move names as text. */
#include "games/ttt/ops.h"

#include "marks/text.h"
#include "text/error.h"
#include "text/lines.h"

void ttt_write_rows(const ttt_board *board, char separator, games_writer *out)
{
    for (int row = 0; row < TTT_SIDE; row++) {
        for (int column = 0; column < TTT_SIDE; column++)
            games_write_char(out, (char)ttt_board_cell(board, row, column));
        games_write_char(out, (char)(row < TTT_SIDE - 1 ? separator : '\n'));
    }
}

size_t ttt_board_text(const ttt_board *board, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (board != NULL)
        ttt_write_rows(board, '\n', &out);
    return out.length;
}

void ttt_write_setup(const games_state *state, games_writer *out)
{
    if (state->moves > 0) {
        games_write(out, "board ");
        ttt_write_rows((const ttt_board *)state, '/', out);
    }
}

games_status ttt_start(games_state *state, const games_source *source, games_events *events,
                       games_error *error)
{
    (void)events;
    ttt_board *board = (ttt_board *)state;
    ttt_arrange(board, 0, 0);
    games_span line;
    for (bool first = true; games_lines_next(source->setup, &line); first = false) {
        games_span rows = line;
        if (!first || !games_span_is(games_span_word(&rows), "board"))
            return FAIL(error, GAMES_ERR_SYNTAX, "error.board_line", EXCERPT("found", line));
        games_status status = ttt_read_board(board, games_span_trim(rows), error);
        if (status != GAMES_OK) {
            /* The place is within the board, and the record will give its own. */
            if (error != NULL)
                error->line = error->column = 0;
            return status;
        }
    }
    return games_report(error, ttt_validity(board));
}

void ttt_write_action(games_action action, games_writer *out)
{
    ttt_cell cell;
    if (ttt_cell_from_action(action, &cell) == GAMES_OK)
        games_write_cell(out, cell.row, cell.column);
}

games_status ttt_parse_action(const games_span *name, games_action *action)
{
    ttt_cell cell;
    TRY(games_parse_cell(*name, TTT_SIDE, &cell.row, &cell.column));
    *action = ttt_cell_to_action(cell);
    return GAMES_OK;
}
