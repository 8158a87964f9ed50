/* Tic-tac-toe's bots, against every line of play. */
#include "support/play.h"

#include <criterion/criterion.h>

/* Enough that every one of a few tied moves comes up. */
enum { SEEDS = 48 };

static unsigned choices_of(games_bot *bot, const ttt_board *board)
{
    unsigned cells = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        games_action action = 0;
        assert_ok(games_bot_choose(bot, ttt_board_as_const_state(board), seed, &action));
        cells |= 1U << action;
    }
    return cells;
}

static int lines_lost(games_bot *bot, int seat, const ttt_board *board)
{
    int lost = ttt_board_winner(board) == 1 - seat;
    unsigned cells = ttt_board_to_move(board) == seat ? choices_of(bot, board) : ~0U;
    for (int cell = 0; cell < 9; cell++) {
        ttt_board *next = ttt_board_after(board, cell / 3, cell % 3, NULL);
        if (next != NULL && (cells >> cell & 1))
            lost += lines_lost(bot, seat, next);
        ttt_board_free(next);
    }
    return lost;
}

static int lines_lost_by(const char *spec, int seat)
{
    games_bot *bot = games_bot_new(spec, NULL);
    ttt_board *empty = ttt_board_new(NULL);
    int lost = lines_lost(bot, seat, empty);
    ttt_board_free(empty);
    games_bot_free(bot);
    return lost;
}

Test(ttt_hard, never_loses_from_either_side)
{
    cr_assert_eq(lines_lost_by("hard", 0), 0);
    cr_assert_eq(lines_lost_by("hard", 1), 0);
}

Test(ttt_normal, can_be_beaten)
{
    cr_assert_gt(lines_lost_by("normal", 1), 0);
}

static unsigned choices_at(const char *spec, const char *position)
{
    games_bot *bot = games_bot_new(spec, NULL);
    ttt_board *board = ttt_board_parse(position, NULL);
    unsigned cells = choices_of(bot, board);
    ttt_board_free(board);
    games_bot_free(bot);
    return cells;
}

Test(ttt_hard, opens_in_a_corner_where_seven_replies_of_eight_lose)
{
    cr_assert_eq(choices_at("hard", "###/###/###"), 0505);
}

Test(ttt_hard, takes_a_win_at_once)
{
    cr_assert_eq(choices_at("hard", "XX#/O##/O##"), 1U << 2);
}

Test(ttt_normal, wins_rather_than_blocks_and_blocks_rather_than_takes_the_centre)
{
    cr_assert_eq(choices_at("normal", "XX#/###/OO#"), 1U << 2);
    cr_assert_eq(choices_at("normal", "X#X/###/O##"), 1U << 1);
}
