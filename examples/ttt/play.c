/* A game: show the board, ask for a move, tell what it did. */
#include "ttt_console.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"
#include "console/session.h"

#include <ctype.h>
#include <string.h>

static const ttt_board *board_of(const session *game)
{
    return ttt_board_from_const_state(session_state(game));
}

static colour colour_of(const ttt_board *board, int row, int column)
{
    ttt_cell line[9];
    size_t count = ttt_board_winning_cells(board, line, 9);
    for (size_t i = 0; i < count; i++)
        if (line[i].row == row && line[i].column == column)
            return GREEN;
    ttt_mark mark = ttt_board_cell(board, row, column);
    return mark == TTT_X ? CYAN : mark == TTT_O ? YELLOW : DIM;
}

static void show_board(const ttt_board *board)
{
    say_line("\n  0 1 2");
    for (int row = 0; row < 3; row++) {
        say("%d", row);
        for (int column = 0; column < 3; column++)
            say(" %s%c%s", ink(colour_of(board, row, column)), ttt_board_cell(board, row, column),
                ink(PLAIN));
        say("\n");
    }
    say(TR("Moves played: %zu\n", "Coups joués : %zu\n"), ttt_board_moves(board));
}

static void help(const session *game, const char *topic)
{
    (void)game, (void)topic;
    say_line(TR("Line up three of your marks. Name a cell by its row, then its column: 1,2",
                "Alignez trois de vos marques. Donnez la ligne, puis la colonne de la case : 1,2"));
}

/* Takes "1,2", "1 2" and "12". */
static bool read_cell(const char *answer, ttt_cell *cell)
{
    if (!isdigit((unsigned char)answer[0]))
        return false;
    const char *second = answer + 1 + strspn(answer + 1, ", \t");
    *cell = (ttt_cell){answer[0] - '0', second[0] - '0'};
    return isdigit((unsigned char)second[0]) && second[1] == '\0';
}

/* Like the next, false if the player took a move back instead. */
static bool ask_cell(session *game, ttt_cell *cell)
{
    for (const char *answer;
         (answer = session_ask(game, TR("row,col ? --> ", "NumLigne,NumColonne ? -->  ")));) {
        if (!read_cell(answer, cell))
            say_line(TR("Type a row and a column from 0 to 2, such as 1,2; or type help.",
                        "Tapez une ligne et une colonne de 0 à 2, comme 1,2 ; ou tapez aide."));
        else if (ttt_board_is_playable(board_of(game), cell->row, cell->column))
            return true;
        else
            say_refusal(ttt_board_check(board_of(game), cell->row, cell->column));
    }
    return false;
}

static bool ask_mark(session *game, int seat)
{
    for (const char *answer;
         (answer = session_ask(game, TR("Enter your mark --> ", "Entrez votre caractère --> ")));) {
        if (strlen(answer) == 1 && ttt_mark_belongs_to(answer[0], seat))
            return true;
        say(TR("Your mark is %c.\n", "Votre caractère est %c.\n"), ttt_seat_mark(seat));
    }
    return false;
}

static void play_bot(session *game)
{
    size_t index = games_events_count(games_record_events(game->record));
    let_read(400);
    session_play_bot(game);
    ttt_event move;
    require_ok(ttt_event_at(games_record_events(game->record), index, GAMES_NOBODY, &move));
    say(TR("The computer plays %c at %d,%d.\n", "L'ordinateur joue %c en %d,%d.\n"),
        ttt_seat_mark(move.seat), move.cell.row, move.cell.column);
}

void play_game(const game_options *options, const char *default_seats, bool quick)
{
    games_state *start = require(games_state_new("ttt", 0, NULL));
    session game =
        session_open("ttt", start, options, default_seats, (session_hooks){.help = help});
    games_state_free(start);
    game.can_undo = true;
    game.own_flag = quick ? "--quick" : NULL;
    quick |= session_people(&game) < 2;

    for (int seat; (seat = ttt_board_to_move(board_of(&game))) != GAMES_NOBODY;) {
        show_board(board_of(&game));
        say(TR("%c to play.\n", "À %c de jouer.\n"), ttt_seat_mark(seat));
        ttt_cell cell;
        if (session_is_bot(&game, seat))
            play_bot(&game);
        else if (ask_cell(&game, &cell) && (quick || ask_mark(&game, seat)))
            session_play(&game, ttt_cell_to_action(cell));
    }
    show_board(board_of(&game));
    int winner = ttt_board_winner(board_of(&game));
    if (winner == GAMES_NOBODY)
        say_line(TR("It is a draw.", "Match nul."));
    else
        say(TR("%c wins!\n", "%c a gagné !\n"), ttt_seat_mark(winner));
    session_close(&game);
}
