/* The view and the events as JSON. */
#include "games/ttt/ops.h"

#include "marks/text.h"
#include "json/write.h"

const char *const ttt_event_names[] = {
    [TTT_EVENT_MOVE] = "move", [TTT_EVENT_WIN] = "win", [TTT_EVENT_DRAW] = "draw"};

void ttt_write_json(const games_state *state, int viewer, games_writer *out)
{
    (void)viewer;
    const ttt_board *board = (const ttt_board *)state;
    char rows[TTT_CELLS + TTT_SIDE + 1];
    ttt_board_text(board, rows, sizeof rows);
    games_json_rows(out, "board", rows);

    ttt_cell cells[TTT_CELLS];
    size_t count = ttt_board_winning_cells(board, cells, TTT_CELLS);
    games_json_array(out, "winning_cells");
    for (size_t i = 0; i < count; i++)
        games_json_cell_item(out, cells[i].row, cells[i].column);
    games_json_end_array(out);
}

void ttt_read_json(games_state *state, const games_source *source, const games_field *view,
                   int viewer)
{
    (void)source, (void)viewer;
    games_field rows = games_field_at(*view, "board");
    unsigned marks[2] = {0};
    for (int row = 0; row < TTT_SIDE; row++) {
        char cells[TTT_SIDE + 1];
        games_span text = games_field_text(games_field_item(rows, row), cells, sizeof cells);
        for (size_t column = 0; column < text.length; column++)
            for (int seat = 0; seat < 2; seat++)
                marks[seat] |= (unsigned)ttt_mark_belongs_to(cells[column], seat)
                               << (TTT_SIDE * row + (int)column);
    }
    ttt_arrange((ttt_board *)state, marks[0], marks[1]);
    games_field_check(rows, ttt_validity((ttt_board *)state));
}

void ttt_write_event_json(const games_event *event, games_writer *out)
{
    games_json_cell(out, ttt_cell_at(event->value).row, ttt_cell_at(event->value).column);
}
