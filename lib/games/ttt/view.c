/* The view, and the fields of an event. */
#include "games/ttt/ops.h"

#include "games/ttt/lines.h"
#include "games/ttt/rules.h"
#include "marks/view.h"

void ttt_view(const games_state *state, int viewer, games_view *out)
{
    (void)viewer;
    const ttt_board *board = (const ttt_board *)state;
    games_marks_board marks;
    ttt_as_marks(board, &marks);
    games_marks_cells winning;
    ttt_as_rows(ttt_winning_cells(board), &winning);
    games_marks_show(&marks, &winning, TTT_SIDE, out);
}

static unsigned set_of(const games_marks_cells *cells)
{
    return cells->rows[0] | cells->rows[1] << TTT_SIDE | cells->rows[2] << 2 * TTT_SIDE;
}

games_status ttt_read(games_state *state, int viewer, games_reader *in)
{
    (void)viewer;
    games_marks_board read = {.width = TTT_SIDE, .height = TTT_SIDE};
    if (!games_marks_read(&read, in))
        return GAMES_ERR_BAD_VIEW;
    ttt_arrange((ttt_board *)state, set_of(&read.seats[0]), set_of(&read.seats[1]));
    return ttt_validity((ttt_board *)state);
}

void ttt_write_event_json(const games_event *event, games_writer *out)
{
    games_marks_write_cell_json(ttt_cell_at(event->value).row, ttt_cell_at(event->value).column,
                                out);
}
