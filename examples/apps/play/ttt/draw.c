#include "draw.h"

static bool has_won(const games_state *state, int row, int column)
{
    ttt_cell three[9];
    for (size_t i = ttt_board_winning_cells(ttt_board_from_const_state(state), three, 9); i-- > 0;)
        if (three[i].row == row && three[i].column == column)
            return true;
    mnk_cell cells[MNK_MAX_CELLS];
    const mnk_board *board = mnk_board_from_const_state(state);
    for (size_t i = mnk_board_winning_cells(board, cells, MNK_MAX_CELLS); i-- > 0;)
        if (cells[i].row == row && cells[i].column == column)
            return true;
    return false;
}

/* On a large board, the last mark would be hard to find. */
static bool is_latest(const session *game, int row, int column)
{
    return mnk_board_from_const_state(game->state) != NULL &&
           games_record_moves(game->record) > 0 &&
           games_record_action(game->record, games_record_moves(game->record) - 1) ==
               mnk_cell_to_action((mnk_cell){row, column});
}

static colour colour_of(const session *game, char mark, int row, int column)
{
    if (has_won(game->state, row, column))
        return GREEN;
    if (is_latest(game, row, column))
        return MAGENTA;
    return mark == TTT_X ? CYAN : mark == TTT_O ? YELLOW : DIM;
}

void draw_board(const session *game, int viewer)
{
    phrase rows = {""};
    APPEND_FROM(&rows, games_state_overview, game->state, viewer, game->voice);
    int width = (int)strcspn(rows.text, "\n"), height = (int)strlen(rows.text) / (width + 1);
    int digits = width > 10 || height > 10 ? 2 : 1;
    for (int row = -1; row < height; row++) {
        phrase line = row < 0 ? phrase_of("\n%*s", digits, "") : phrase_of("%*d", digits, row);
        for (int column = 0; column < width && row < 0; column++)
            append(&line, " %*d", digits, column);
        for (int column = 0; column < width && row >= 0; column++) {
            char mark = rows.text[row * (width + 1) + column];
            append(&line, " %s%*c%s", ink(colour_of(game, mark, row, column)), digits, mark,
                   ink(PLAIN));
        }
        say_unbroken(phrase_of("%s\n", line.text).text);
    }
    say(TR("Moves played: %zu\n", "Coups joués : %zu\n"), games_state_moves(game->state));
}
