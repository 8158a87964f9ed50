/* The view and the events as JSON. */
#include "games/mnk/ops.h"

#include "marks/text.h"
#include "json/write.h"

const char *const mnk_event_names[] = {
    [MNK_EVENT_MOVE] = "move", [MNK_EVENT_WIN] = "win", [MNK_EVENT_DRAW] = "draw"};

void mnk_write_json(const games_state *state, int viewer, games_writer *out)
{
    (void)viewer;
    const mnk_board *board = (const mnk_board *)state;
    char rows[MNK_MAX_CELLS + MNK_MAX_SIDE + 1];
    mnk_board_text(board, rows, sizeof rows);
    games_json_rows(out, "board", rows);

    mnk_cell cells[MNK_MAX_CELLS];
    size_t count = mnk_board_winning_cells(board, cells, MNK_MAX_CELLS);
    games_json_array(out, "winning_cells");
    for (size_t i = 0; i < count; i++)
        games_json_cell_item(out, cells[i].row, cells[i].column);
    games_json_end_array(out);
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
    mnk_position position = {0};
    for (int row = 0, count = games_field_count(rows, board->height, board->height); row < count;
         row++) {
        char cells[MNK_MAX_SIDE + 1];
        games_span text = games_field_text(games_field_item(rows, row), cells, board->width + 1U);
        for (size_t column = 0; column < text.length; column++) {
            position.rows[0][row] |= (uint32_t)(cells[column] == MNK_X) << column;
            position.rows[1][row] |= (uint32_t)(cells[column] == MNK_O) << column;
        }
    }
    games_field_check(rows, mnk_arrange(board, &position));
}

void mnk_write_event_json(const games_event *event, games_writer *out)
{
    games_json_cell(out, mnk_cell_at(event->value).row, mnk_cell_at(event->value).column);
}
