/* The typed handle. */
#include "naive.h"

Test(mnk_board, sizes_and_lines_out_of_range_are_refused_with_the_cause)
{
    games_error error;
    cr_assert_null(mnk_board_new(20, 3, 3, false, &error));
    cr_assert_str_eq(error.message, "A grid is 1x1 to 19x19, not 20x3");
    cr_assert_null(mnk_board_new(1, 1, 1, false, &error));
    cr_assert_null(games_state_new("mnk(width=4,height=3)", 0, &error));
    assert_status(error.status, GAMES_ERR_OPTION_VALUE);
    char text[256];
    games_error_text(&error, "fr", text, sizeof text);
    cr_assert_str_eq(text, "« line » doit aller de 2 au grand côté de la grille de 4x3, et non 5");
}

Test(mnk_board, with_gravity_only_the_lowest_empty_cell_takes_a_mark)
{
    mnk_board *board = mnk_board_parse("O##/X#X", 3, true, NULL);
    mnk_cell cell;
    assert_status(mnk_board_apply(board, 0, 1), GAMES_ERR_FLOATING_MARK);
    assert_status(mnk_board_apply(board, 1, 0), GAMES_ERR_CELL_TAKEN);
    assert_status(mnk_board_apply(board, 2, 1), GAMES_ERR_OFF_BOARD);
    assert_status(mnk_board_apply(board, 1, 3), GAMES_ERR_OFF_BOARD);
    assert_status(mnk_board_landing(board, 0, &cell), GAMES_ERR_COLUMN_FULL);
    assert_status(mnk_board_landing(board, 3, &cell), GAMES_ERR_OFF_BOARD);
    assert_ok(mnk_board_landing(board, 2, &cell));
    cr_assert(cell.row == 0 && cell.column == 2);
    assert_ok(mnk_board_apply(board, cell.row, cell.column));
    cr_assert_eq(mnk_board_cell(board, 0, 2), MNK_O);
    cr_assert(mnk_board_moves(board) == 4 && mnk_board_to_move(board) == 0);
    assert_ok(mnk_board_apply(board, 1, 1));
    assert_status(mnk_board_apply(board, 0, 1), GAMES_ERR_GAME_OVER);
    mnk_board_free(board);
}

Test(mnk_board, after_gives_the_next_board_and_leaves_the_first)
{
    games_error error;
    mnk_board *board = mnk_board_parse("###/X##", 3, true, NULL);
    cr_assert_null(mnk_board_after(board, 0, 1, &error));
    assert_status(error.status, GAMES_ERR_FLOATING_MARK);
    mnk_board *next = mnk_board_after(board, 0, 0, NULL);
    cr_assert(mnk_board_cell(next, 0, 0) == MNK_O && mnk_board_cell(board, 0, 0) == MNK_EMPTY);
    mnk_board_free(next);
    mnk_board_free(board);
}

static void expect_ending(const char *rows, mnk_event_type type, int seat)
{
    mnk_board *board = mnk_board_parse(rows, 3, false, NULL);
    games_events *events = games_events_new(NULL);
    mnk_event event;
    assert_ok(games_state_apply_logged(mnk_board_as_state(board),
                                       mnk_cell_to_action((mnk_cell){0, 2}), events));
    assert_ok(mnk_event_at(events, 1, GAMES_NOBODY, &event));
    cr_assert(event.type == type && event.seat == seat);
    cr_assert(event.cell.row == 0 && event.cell.column == 2);
    games_events_free(events);
    mnk_board_free(board);
}

Test(mnk_board, the_last_move_is_followed_by_a_win_or_a_draw)
{
    expect_ending("XX#/OO#", MNK_EVENT_WIN, 0);
    expect_ending("XO#", MNK_EVENT_DRAW, GAMES_NOBODY);
}

Test(mnk_board, an_index_is_a_cell_in_reading_order_or_with_gravity_a_column)
{
    static const uint8_t seen[] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1};
    for (int gravity = 0; gravity < 2; gravity++) {
        games_state *state = mnk_board_as_state(mnk_board_parse("O##/X#X", 3, gravity, NULL));
        uint8_t bytes[16];
        games_action action;
        cr_assert_eq(games_state_observe(state, 1, bytes, sizeof bytes), sizeof seen);
        cr_assert_arr_eq(bytes, seen, sizeof seen);
        cr_assert_eq(games_index_count(state), gravity ? 3 : 6);
        assert_ok(games_index_to_action(state, gravity ? 1 : 4, &action));
        cr_assert_str_eq(move_name(state, action), "1,1");
        games_state_free(state);
    }
}
