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
    assert_contains(out, "  Or: 1,0 (a sure loss in 2 moves)\n");
    cr_assert_eq(occurrences(run_command("games-ttt", "hint\nquit\n").out, "Or: "), 2);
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
    assert_contains(out, "     Ou : 1,0 (défaite assurée en 2 coups)\n");
}

Test(hint, the_other_people_are_told_once)
{
    const char *out = run_command("games-ttt --quick", "hint\nhint\n11\n00\nquit\n").out;
    cr_assert_eq(occurrences(out, "took a hint"), 1);
    assert_contains(out, "X took a hint.\n");
    assert_lacks(run_command("games-ttt --vs computer", "hint\n11\nquit\n").out, "took a hint");
}
