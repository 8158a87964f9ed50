/* The view and the events as JSON. */
#include "games/mnk/ops.h"

#include "games/mnk/lines.h"
#include "games/mnk/options.h"
#include "games/mnk/position.h"
#include "marks/json.h"

void mnk_write_json(const games_state *state, int viewer, games_writer *out)
{
    (void)viewer;
    const mnk_board *board = (const mnk_board *)state;
    games_marks_board marks = mnk_as_marks(board);
    games_marks_cells winning = mnk_winning_cells(board);
    games_marks_write_json(&marks, &winning, out);
}

void mnk_read_json(games_state *state, const games_source *source, const games_field *view,
                   int viewer)
{
    (void)viewer;
    mnk_board *board = (mnk_board *)state;
    if (!games_field_check(games_field_at(*view, "spec"),
                           mnk_take_settings(board, source->settings, NULL)))
        return;
    games_field rows = games_field_at(*view, "board");
    games_marks_board position = {.width = board->width, .height = board->height};
    if (games_field_count(rows, board->height, board->height) > 0)
        games_marks_read_json(&position, rows, false);
    games_field_check(rows, mnk_arrange(board, &position));
}

void mnk_write_event_json(const games_event *event, games_writer *out)
{
    games_marks_write_cell_json(mnk_cell_at(event->value).row, mnk_cell_at(event->value).column,
                                out);
}
