/* The playout routine, against the plain loop over legal moves. */
#include "support/play.h"

#include <criterion/criterion.h>

#include <math.h>

enum { GAMES = 400000, BOARDS = 19683 };

static int number_of(const games_state *state)
{
    int number = 0;
    for (int i = 0; i < 9; i++) {
        ttt_mark mark = ttt_board_cell(ttt_board_from_const_state(state), i / 3, i % 3);
        number = 3 * number + (mark == TTT_X) + 2 * (mark == TTT_O);
    }
    return number;
}

/* Adds the exact chance that the plain loop stops at each board, and keeps that board. */
static void add_chances(const games_state *state, size_t moves_left, double chance, double *chances,
                        games_state **boards)
{
    games_action legal[9];
    size_t count = moves_left > 0 ? games_state_legal(state, legal, 9) : 0;
    for (size_t i = 0; i < count; i++) {
        games_state *next = games_state_clone(state, NULL);
        assert_ok(games_state_apply(next, legal[i]));
        add_chances(next, moves_left - 1, chance / (double)count, chances, boards);
        games_state_free(next);
    }
    int number = number_of(state);
    chances[number] += count == 0 ? chance : 0;
    if (count == 0 && boards[number] == NULL)
        boards[number] = games_state_clone(state, NULL);
}

/* The last board tells both the outcome and the length. */
static void compare_with_plain_loop(const char *position, size_t max_moves)
{
    static double chances[BOARDS], seen[BOARDS];
    static games_state *boards[BOARDS];
    games_state *start = ttt_board_as_state(ttt_board_parse(position, NULL));
    games_state *state = games_state_clone(start, NULL);
    add_chances(start, max_moves, 1, chances, boards);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        assert_ok(games_state_copy(state, start));
        games_state_playout(state, seed, max_moves);
        seen[number_of(state)]++;
        if (!games_state_equal(state, boards[number_of(state)]))
            cr_assert_fail("legal moves do not lead to:\n%s", view_text(state, 0));
    }
    double chi_squared = 0, freedom = -1;
    for (int i = 0; i < BOARDS; i++) {
        if (boards[i] != NULL) {
            chi_squared += pow(seen[i] - GAMES * chances[i], 2) / (GAMES * chances[i]);
            freedom++;
        }
        games_state_free(boards[i]);
    }
    cr_assert_lt(chi_squared, freedom + 4 * sqrt(2 * freedom));
    games_state_free(start);
    games_state_free(state);
}

Test(playout, ends_on_each_board_as_often_as_the_plain_loop)
{
    compare_with_plain_loop("###/###/###", 100);
}

Test(playout, does_so_from_a_position_and_under_a_cap)
{
    compare_with_plain_loop("X#O/#X#/###", 3);
}
