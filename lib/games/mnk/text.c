/* Boards, set-up lines and move names as text. */
#include "games/mnk/ops.h"

#include "marks/text.h"

void mnk_write_rows(const mnk_board *board, char separator, games_writer *out)
{
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++)
            games_write_char(out, (char)mnk_board_cell(board, row, column));
        games_write_char(out, (char)(row < board->height - 1 ? separator : '\n'));
    }
}

size_t mnk_board_text(const mnk_board *board, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (board != NULL)
        mnk_write_rows(board, '\n', &out);
    return out.length;
}

void mnk_write_setup(const games_state *state, games_writer *out)
{
    if (state->moves > 0) {
        games_write(out, "board ");
        mnk_write_rows((const mnk_board *)state, '/', out);
    }
}

void mnk_write_action(games_action action, games_writer *out)
{
    if (mnk_is_action(action))
        games_write_cell(out, mnk_cell_at(action).row, mnk_cell_at(action).column);
}

games_status mnk_parse_action(const games_span *name, games_action *action)
{
    mnk_cell cell;
    TRY(games_parse_cell(*name, MNK_MAX_SIDE, &cell.row, &cell.column));
    *action = mnk_action_at(cell.row, cell.column);
    return GAMES_OK;
}
