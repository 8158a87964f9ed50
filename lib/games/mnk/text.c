/* Set-up lines and move names as text. */
#include "games/mnk/ops.h"

#include "marks/text.h"

void mnk_write_setup(const games_state *state, games_writer *out)
{
    if (state->moves > 0) {
        games_marks_board marks = mnk_as_marks((const mnk_board *)state);
        games_marks_write_setup(&marks, out);
    }
}

void mnk_write_action(games_action action, games_writer *out)
{
    if (mnk_is_action(action))
        games_marks_write_cell(mnk_cell_at(action).row, mnk_cell_at(action).column, out);
}

games_status mnk_parse_action(const games_span *name, games_action *action)
{
    mnk_cell cell;
    TRY(games_marks_parse_cell(*name, MNK_MAX_SIDE, &cell.row, &cell.column));
    *action = mnk_action_at(cell.row, cell.column);
    return GAMES_OK;
}
