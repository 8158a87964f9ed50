/* Tic-tac-toe for two, on a ttt_board. A move is a row and a column, such as 1,1. */
#include <games/games.h>

#include <stdio.h>

int main(void)
{
    ttt_board *board = ttt_board_new(NULL);
    const games_state *state = ttt_board_as_const_state(board);
    char text[256];
    while (!ttt_board_is_over(board)) {
        ttt_board_text(board, text, sizeof text);
        printf("%s%c, your row,column (0 to 2)? ", text, ttt_seat_mark(ttt_board_to_move(board)));
        if (fgets(text, sizeof text, stdin) == NULL)
            break;
        games_action action;
        ttt_cell cell;
        games_status status = games_action_parse(state, text, &action);
        if (status == GAMES_OK && (status = ttt_cell_from_action(action, &cell)) == GAMES_OK)
            status = ttt_board_apply(board, cell.row, cell.column);
        if (status != GAMES_OK)
            puts(games_status_message(status));
    }
    ttt_board_text(board, text, sizeof text);
    printf("\n%s", text);
    games_state_verdict(state, GAMES_NOBODY, NULL, text, sizeof text);
    puts(text);
    ttt_board_free(board);
    return 0;
}
