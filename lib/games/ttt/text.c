/* Boards, set-up lines and move names as text. */
#include "games/ttt/ops.h"

#include "marks/text.h"
#include "text/writer.h"

size_t ttt_board_text(const ttt_board *board, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (board != NULL) {
        games_marks_board marks;
        ttt_as_marks(board, &marks);
        games_marks_write_rows(&marks, '\n', &out);
    }
    return out.length;
}

void ttt_write_setup(const games_state *state, games_writer *out)
{
    if (state->moves > 0) {
        games_marks_board marks;
        ttt_as_marks((const ttt_board *)state, &marks);
        games_marks_write_setup(&marks, out);
    }
}

void ttt_write_action(games_action action, games_writer *out)
{
    ttt_cell cell;
    if (ttt_cell_from_action(action, &cell) == GAMES_OK)
        games_marks_write_cell(cell.row, cell.column, out);
}

games_status ttt_parse_action(const games_span *name, games_action *action)
{
    ttt_cell cell;
    TRY(games_marks_parse_cell(*name, TTT_SIDE, &cell.row, &cell.column));
    *action = ttt_cell_to_action(cell);
    return GAMES_OK;
}
