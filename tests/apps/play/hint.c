/* The command `hint`, at each console. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

/* X has the top left and the centre, and must block at the bottom middle. */
#define MUST_BLOCK "11\n01\n00\n22\n02\n20\n"

Test(hint, gives_the_best_few_moves_and_says_what_is_proven)
{
    const char *out = run_command("games-ttt --quick", MUST_BLOCK "hint\nquit\n").out;
    assert_contains(out, "Hint: 2,1 (a sure draw)\n");
    out = run_command("games-ttt", "hint\nquit\n").out;
    cr_assert_eq(occurrences(out, "Or: "), 2);
    assert_lacks(out, "loses");
}

Test(hint, offers_a_sure_loss_only_if_there_is_nothing_better)
{
    const char *out = run_command("games-ttt --quick", MUST_BLOCK "hint\nquit\n").out;
    assert_lacks(out, "Or: ");
    assert_contains(out, "\nEvery other move loses.\n");
    out = run_command("games-ttt --quick", "11\n01\n00\nhint\nquit\n").out;
    assert_contains(out, "Hint: 2,2 (a sure loss in 4 moves)\n");
    cr_assert_eq(occurrences(out, "Or: "), 2);
    assert_lacks(out, "Every other");
}

Test(hint, gives_the_reason)
{
    assert_contains(run_command("games-ttt --quick", "00\n10\n01\n11\nhint\nquit\n").out,
                    "Hint: 0,2 (a sure win in 1 move)\n      It wins.\n");
}

Test(hint, shades_each_free_cell_by_its_chance)
{
    const char *board = "  0 1 2\n0 X O X\n1 ░ X ░\n2 O * O\n*\u00a050%  ░\u00a00%\n";
    assert_contains(run_command("games-ttt --quick", MUST_BLOCK "hint\nquit\n").out, board);
    assert_contains(
        run_command("games-play ttt --vs human", "1,1\n0,1\n0,0\n2,2\n0,2\n2,0\nhint\nquit\n").out,
        board);
}

Test(hint, speaks_french)
{
    const char *out = run_command("games-ttt --quick --lang fr", MUST_BLOCK "conseil\nquit\n").out;
    assert_contains(out, "Conseil : 2,1 (nulle assurée)\n");
    assert_contains(out, "\nTous les autres coups perdent.\n");
}

Test(hint, the_other_people_are_told_once)
{
    const char *out = run_command("games-ttt --quick", "hint\nhint\n11\n00\nquit\n").out;
    cr_assert_eq(occurrences(out, "took a hint"), 1);
    assert_contains(out, "X took a hint.\n");
    assert_lacks(run_command("games-ttt --vs computer", "hint\n11\nquit\n").out, "took a hint");
}

Test(hint, shades_the_sea_by_the_chance_of_a_ship_and_counts_the_shots_to_come)
{
    /* A ship of 2 cells lies at A0 and B0, or B0 and C0, or C0 and D0. */
    const char *out =
        run_command("games-battleship --size 5x1 --ship A0:2:h", "E0\nhint\nquit\n").out;
    assert_contains(out, "each cell:\n   A B C D E\n 0 ░ ");
    assert_contains(out, " ░ M\n*\u00a06");
    assert_contains(out, " shots to come)\n");
}

Test(hint, in_a_match_shades_the_other_fleet_and_marks_what_is_sunk)
{
    const char *record = "libgames 2\ngame battleship(width=4,height=1,fleet=1;1)\nmoves\n"
                         "place A0 h\nplace B0 h\nplace C0 h\nplace D0 h\nB0\nA0\nC0\n";
    scratch_file("game", record, strlen(record));
    const char *out =
        run_command("games-battleship --resume game --seats normal,human", "hint\nquit\n").out;
    assert_contains(out, "each cell:\n   A B C D\n 0 X ");
}

Test(hint, marks_the_letters_and_counts_the_words_that_fit)
{
    const char *words = "lantern\nlectern\npattern\nbiscuit\n";
    scratch_file("words", words, strlen(words));
    const char *out =
        run_command("games-hangman --dict words --option word=lantern", "n\nhint\nquit\n").out;
    assert_contains(out, "\n1 word still fits.\n");
    out = run_command("games-hangman --dict words --option word=lantern", "r\nhint\nquit\n").out;
    assert_contains(out, "\n3 words still fit.\n");
    assert_contains(out, "T █ 100%");
    assert_contains(out, "L ▓ 67%");
    assert_contains(out, "P ▒ 33%");
    cr_assert(strstr(out, "R █") == NULL && strstr(out, "B ░") == NULL);
    cr_assert_eq(occurrences(out, "*"), 1);
}

Test(hint, gives_the_odds_of_each_hidden_role_under_its_seat)
{
    /* A Sheriff of four players faces two Outlaws and the Renegade. */
    const char *record = "libgames 2\ngame bang(players=4)\nseat 0 role=sheriff character=none\n"
                         "seat 1 role=outlaw character=none\nseat 2 role=outlaw character=none\n"
                         "seat 3 role=renegade character=none\ndraw beer:2H\nturn 0 play\nmoves\n";
    scratch_file("game", record, strlen(record));
    const char *out =
        run_command("games-bang --resume game --seats human,normal", "hint\nquit\n").out;
    cr_assert_eq(occurrences(out, "\n      Outlaw\u00a0"), 3);
    cr_assert_eq(occurrences(out, "%, Renegade\u00a0"), 3);
    out = run_command("games-play --resume game --seats human,normal", "hint\nquit\n").out;
    assert_contains(out, "\n  Player 4: Outlaw\u00a0");
    assert_lacks(out, "Player 1: Sheriff");
}
