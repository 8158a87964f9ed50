/* The view and the events as JSON. */
#include "games/ttt/ops.h"

#include "games/ttt/lines.h"
#include "games/ttt/rules.h"
#include "marks/json.h"

void ttt_write_json(const games_state *state, int viewer, games_writer *out)
{
    (void)viewer;
    const ttt_board *board = (const ttt_board *)state;
    games_marks_board marks = ttt_as_marks(board);
    games_marks_cells winning = ttt_as_rows(ttt_winning_cells(board));
    games_marks_write_json(&marks, &winning, out);
}

static unsigned set_of(const games_marks_cells *cells)
{
    return cells->rows[0] | cells->rows[1] << TTT_SIDE | cells->rows[2] << 2 * TTT_SIDE;
}

void ttt_read_json(games_state *state, const games_source *source, const games_field *view,
                   int viewer)
{
    (void)source, (void)viewer;
    games_field rows = games_field_at(*view, "board");
    games_marks_board read = {.width = TTT_SIDE, .height = TTT_SIDE};
    games_marks_read_json(&read, rows, true);
    ttt_arrange((ttt_board *)state, set_of(&read.seats[0]), set_of(&read.seats[1]));
    games_field_check(rows, ttt_validity((ttt_board *)state));
}

void ttt_write_event_json(const games_event *event, games_writer *out)
{
    games_marks_write_cell_json(ttt_cell_at(event->value).row, ttt_cell_at(event->value).column,
                                out);
}
