/* games-ttt on other boards, through a pipe. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#define FOUR "games-ttt --size 7x6 --line 4 --gravity"

Test(mnk_console, with_gravity_a_column_is_enough)
{
    program_result run = run_command(FOUR, "3\n4\n3\n4,4\n3\n4\n3\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "2 # # # X # # #\n3 # # # X O # #\n4 # # # X O # #\n5 # # # X O # #\n"
                             "Moves played: 7\nX wins with 4 marks in a column.\n");
}

Test(mnk_console, with_gravity_a_hint_is_a_column)
{
    assert_contains(run_command(FOUR, "6\n0\n6\n0\n6\n0\nhint\nquit\n").out,
                    "Hint: 6 (a sure win in 1 move)\n");
}

Test(mnk_console, a_bad_column_gets_its_reason_and_costs_no_turn)
{
    program_result run =
        run_command("games-ttt --size 12x2 --gravity", "11\n11\n11\n12\n0,0\nleft\nquit\n");
    assert_contains(run.out, "That column is full.");
    assert_contains(run.out, "That is off the board.");
    assert_contains(run.out, "A mark must rest on");
    assert_contains(run.out, "Type the number of a column.");
    assert_contains(run.out, "Moves played: 2");
    assert_lacks(run.out, "Moves played: 3");
}

Test(mnk_console, on_a_large_board_two_digits_are_not_a_cell)
{
    program_result run = run_command("games-ttt --line 5", "12\n14 12\nquit\n");
    assert_contains(run.out, "Type a row and a column");
    assert_contains(run.out,
                    "\n14  #  #  #  #  #  #  #  #  #  #  #  #  X  #  #\nMoves played: 1\n");
}

Test(mnk_console, a_saved_game_resumes_with_its_rules_and_its_bot)
{
    run_command(FOUR " --level hard", "0\nsave game\nquit\n");
    program_result run = run_command("games-ttt --resume game --lang fr", "6\nquitter\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Coups joués : 4");
    assert_contains(run_command("games-bang --resume game", "").err, "resume it with games-ttt");
}

Test(mnk_console, bad_rules_are_bad_usage)
{
    static const char *const cases[][2] = {{"--size 7", "from 1x1 to 19x19"},
                                           {"--size 20x3", "from 1 to 19, not '20'"},
                                           {"--size 4x4", "longer side of the 4x4 board, not 5"},
                                           {"--line 1", "from 2 to 19"},
                                           {"--gravity --state", "does not go with --state"},
                                           {"--line 4 --resume x", "does not go with --resume"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-ttt %s", cases[i][0]), "");
        cr_expect_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}

Test(mnk_console, perfect_plays_where_it_is_quick_and_says_why_not_elsewhere)
{
    assert_contains(run_command(FOUR " --seats human,parfait", "hint\n").out,
                    "Hint: 3 (a sure win in 41 moves)");
    program_result run = run_command("games-ttt --size 8x7 --gravity --level perfect", "");
    cr_assert_eq(run.status, 2);
    assert_contains(run.err, "--level: The bot 'perfect' would keep you waiting");
    static const char *const refused[] = {
        "games-bang --seats human,perfect", "games-arena mnk --bots hard,perfect",
        "printf 'libgames 2\\ngame mnk\\nmoves\\n' | games-replay --json - | games-bot perfect"};
    for (size_t i = 0; i < 3; i++) {
        run = run_command(refused[i], "");
        cr_assert_neq(run.status, 0);
        assert_contains(run.err, "The bot 'perfect' cannot solve this game");
    }
}
