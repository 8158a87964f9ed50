/* Moves, refusals, queries and events. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

static const char *text_of(const ttt_board *board)
{
    char *text = scratch_memory(16);
    ttt_board_text(board, text, 16);
    return text;
}

static games_status refusal(const char *position, int row, int column)
{
    ttt_board *board = ttt_board_parse(position, NULL);
    const char *before = text_of(board);
    games_error error;
    cr_assert_null(ttt_board_after(board, row, column, &error));
    assert_status(ttt_board_apply(board, row, column), error.status);
    cr_assert_str_eq(text_of(board), before);
    ttt_board_free(board);
    return error.status;
}

Test(moves, after_leaves_its_argument_unchanged)
{
    ttt_board *empty = ttt_board_new(NULL);
    ttt_board *next = ttt_board_after(empty, 0, 2, NULL);
    cr_assert_str_eq(text_of(empty), "###\n###\n###\n");
    cr_assert_str_eq(text_of(next), "##X\n###\n###\n");
    ttt_board_free(empty);
    ttt_board_free(next);
}

Test(moves, each_refusal_has_its_status_and_changes_nothing)
{
    assert_status(refusal("X##/###/###", 0, 0), GAMES_ERR_CELL_TAKEN);
    assert_status(refusal("X##/###/###", 0, 3), GAMES_ERR_OFF_BOARD);
    assert_status(refusal("X##/###/###", -1, 0), GAMES_ERR_OFF_BOARD);
    assert_status(refusal("XX#/###/###", 2, 2), GAMES_ERR_X_WENT_TWICE);
}

Test(moves, none_is_accepted_after_a_win)
{
    assert_status(refusal("XXX/OO#/###", 1, 2), GAMES_ERR_GAME_OVER);
    assert_status(refusal("XX#/OOO/X##", 0, 2), GAMES_ERR_GAME_OVER);
}

Test(moves, a_line_made_by_the_ninth_is_a_win)
{
    ttt_board *board = ttt_board_parse("XOX/O#O/XOX", NULL);
    assert_status(ttt_board_apply(board, 1, 1), GAMES_OK);
    cr_assert_eq(ttt_board_winner(board), 0);
    cr_assert_eq(games_state_score(ttt_board_as_state(board), 0), 1);
    cr_assert_eq(games_state_score(ttt_board_as_state(board), 1), -1);
    ttt_cell cells[5];
    cr_assert_eq(ttt_board_winning_cells(board, cells, 5), 5);
    for (int i = 0; i < 5; i++)
        cr_assert_eq(ttt_cell_to_action(cells[i]), 2 * i);
    ttt_board_free(board);
}

Test(queries, an_invalid_board_has_lines_but_no_winner)
{
    ttt_board *board = ttt_board_parse("##O/XXO/#OO", NULL);
    cr_assert(ttt_board_column_aligned(board, 2));
    cr_assert_not(ttt_board_column_aligned(board, 3) || ttt_board_row_aligned(board, -1));
    cr_assert_eq(ttt_board_winning_cells(board, NULL, 0), 0);
    cr_assert_null(ttt_board_as_const_state(board));
    cr_assert(ttt_board_is_playable(board, 0, 0));
    cr_assert_not(ttt_board_is_playable(board, 0, 2) || ttt_board_is_playable(board, 3, 0));
    cr_assert_eq(ttt_board_cell(board, 0, -1), TTT_NO_CELL);
    ttt_board_free(board);
}

Test(queries, a_mark_belongs_to_one_seat)
{
    cr_assert(ttt_mark_belongs_to('x', 0) && ttt_mark_belongs_to(TTT_O, 1));
    cr_assert_not(ttt_mark_belongs_to('X', 1) || ttt_mark_belongs_to('#', 0) ||
                  ttt_mark_belongs_to('O', 2) || ttt_mark_belongs_to('\0', 2));
}

Test(queries, invalid_boards_have_the_exact_messages)
{
    cr_assert_str_eq(games_status_message(GAMES_ERR_O_STARTED), "Wrong turn order: O started");
    cr_assert_str_eq(games_status_message(GAMES_ERR_X_WENT_TWICE),
                     "Wrong turn order: X went twice");
    cr_assert_str_eq(games_status_message(GAMES_ERR_PLAYED_AFTER_WIN),
                     "Impossible board: game should have ended after the game was won");
}

Test(events, tell_the_move_and_the_end)
{
    games_record *won = record_from_text("libgames 2\ngame ttt\nboard XX#/OO#/###\nmoves\n0,2");
    cr_assert_str_eq(events_json(games_record_events(won), 0, 1),
                     "[{\"type\":\"move\",\"seat\":0,\"move\":\"0,2\",\"row\":0,\"column\":2},"
                     "{\"type\":\"win\",\"seat\":0,\"row\":0,\"column\":2}]");
    games_record *drawn = record_from_text("libgames 2\ngame ttt\nboard XOX/XXO/O#O\nmoves\n2,1");
    ttt_event event;
    assert_status(ttt_event_at(games_record_events(drawn), 1, 0, &event), GAMES_OK);
    cr_assert(event.type == TTT_EVENT_DRAW && event.seat == GAMES_NOBODY && event.cell.row == 2);
    assert_status(ttt_event_at(games_record_events(drawn), 2, 0, &event), GAMES_ERR_ARGUMENT);
    assert_contains(view_text(games_record_state(won), 1), "X wins");
    assert_contains(view_text(games_record_state(drawn), 0), "It is a draw");
    games_record_free(won);
    games_record_free(drawn);
}

Test(events, a_line_made_by_the_ninth_move_is_a_win_and_no_draw)
{
    games_record *won = record_from_text("libgames 2\ngame ttt\nboard XOX/OXO/OX#\nmoves\n2,2");
    ttt_event event;
    assert_status(ttt_event_at(games_record_events(won), 1, 0, &event), GAMES_OK);
    cr_assert(event.type == TTT_EVENT_WIN && event.seat == 0);
    games_record_free(won);
}

Test(text, names_the_mark_that_must_move_or_has_won)
{
    static const char *const cases[][2] = {
        {"###/###/###", "###\n###\n###\nX to move.\n"},
        {"#X#/###/###", "#X#\n###\n###\nO to move.\n"},
        {"XX#/OOO/X##", "XX#\nOOO\nX##\nO wins with three marks in a row.\n"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ttt_board *board = ttt_board_parse(cases[i][0], NULL);
        cr_assert_str_eq(view_text(ttt_board_as_state(board), GAMES_NOBODY), cases[i][1]);
        ttt_board_free(board);
    }
}

Test(moves, a_name_or_a_number_that_is_no_cell_is_refused)
{
    games_state *state = state_from_spec("ttt", 0);
    games_action action;
    assert_status(games_action_parse(state, "3,0", &action), GAMES_ERR_OFF_BOARD);
    assert_status(games_action_parse(state, "0,3", &action), GAMES_ERR_OFF_BOARD);
    assert_status(games_action_parse(state, "a,1", &action), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_action_parse(state, "1,", &action), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_action_parse(state, "11", &action), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_state_apply(state, 9), GAMES_ERR_NOT_A_MOVE);
    games_state_free(state);
}

Test(setup, a_board_line_must_be_valid_and_alone)
{
    games_error error = record_error("libgames 2\ngame ttt\nboard OO#/###/###\nmoves\n");
    cr_assert(error.status == GAMES_ERR_O_STARTED && error.line == 3);
    cr_assert_eq(record_error("libgames 2\ngame ttt\n\nboard X#/###/###\nmoves\n").line, 4);
    cr_assert_eq(
        record_error("libgames 2\ngame ttt\nboard ###/###/###\nboard ###/###/###\nmoves").line, 4);
}

Test(board, the_winning_cells_are_counted_whatever_the_room_for_them)
{
    ttt_board *board = ttt_board_parse("OO#/XXX/###", NULL);
    ttt_cell cells[2] = {{9, 9}, {9, 9}};
    cr_assert_eq(ttt_board_winning_cells(board, NULL, 0), 3);
    cr_assert_eq(ttt_board_winning_cells(board, cells, 1), 3);
    cr_assert(cells[0].row == 1 && cells[0].column == 0 && cells[1].row == 9);
    ttt_board_free(board);
}
