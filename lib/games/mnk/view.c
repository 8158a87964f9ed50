/* The view, and the fields of an event. */
#include "games/mnk/ops.h"

#include "games/mnk/lines.h"
#include "games/mnk/position.h"
#include "marks/view.h"

void mnk_view(const games_state *state, int viewer, games_view *out)
{
    (void)viewer;
    const mnk_board *board = (const mnk_board *)state;
    games_marks_board marks = mnk_as_marks(board);
    games_marks_cells winning = mnk_winning_cells(board);
    games_marks_show(&marks, &winning, MNK_STRIDE, out);
}

games_status mnk_read(games_state *state, int viewer, games_reader *in)
{
    (void)viewer;
    mnk_board *board = (mnk_board *)state;
    games_marks_board position = {.width = board->width, .height = board->height};
    return games_marks_read(&position, in) ? mnk_arrange(board, &position) : GAMES_ERR_BAD_VIEW;
}

void mnk_write_event_json(const games_event *event, games_writer *out)
{
    games_marks_write_cell_json(mnk_cell_at(event->value).row, mnk_cell_at(event->value).column,
                                out);
}
