/* games-replay. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

static const char two_moves[] = "libgames 1\ngame ttt\nmoves\n1,1\n0,2\n";

Test(replay, shows_every_position)
{
    program_result run = run_command("games-replay -", two_moves);
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Move 2, seat 1: 0,2\n##O\n#X#\n###\nX to move.\n");
}

Test(replay, json_is_the_last_view_alone)
{
    cr_assert_str_eq(run_command("games-replay --json --view 1 -", two_moves).out,
                     "{\"game\":\"ttt\",\"spec\":\"ttt\",\"moves\":2,\"to_move\":0,\"over\":false,"
                     "\"winners\":[],\"legal\":[],\"board\":[\"##O\",\"#X#\",\"###\"],"
                     "\"winning_cells\":[]}\n");
}

Test(replay, stops_at_any_move)
{
    assert_contains(run_command("games-replay --json --moves 1 -", two_moves).out,
                    "[\"###\",\"#X#\",\"###\"]");
}

Test(replay, refuses_bad_usage)
{
    cr_assert_eq(run_command("games-replay", two_moves).status, 2);
    cr_assert_eq(run_command("games-replay --view 2 -", two_moves).status, 2);
    cr_assert_eq(run_command("games-replay --moves 3 -", two_moves).status, 2);
}

Test(replay, a_bad_record_prints_only_its_error)
{
    program_result run = run_command("games-replay -", "libgames 1\ngame ttt\nmoves\n1,1\n9,9\n");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.out, "");
    assert_contains(run.err, "line 5: Cannot play '9,9': That is off the board");
}

Test(replay, endless_input_is_refused_at_the_limit)
{
    program_result run = run_command("yes | games-replay -", "");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "the limit is 16 MiB");
}

static program_result replay_hangman(const char *lines)
{
    program_result run =
        run_command("games-replay --json -", formatted("libgames 1\n%s\nmoves\nE\n", lines));
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "\"tried\":\"E\"");
    return run;
}

Test(replay, warns_of_a_hangman_record_that_leaves_its_word_to_the_seed)
{
    assert_contains(replay_hangman("game hangman\nseed 7").err, "no 'word' line");
    assert_contains(replay_hangman("game hangman\n # word MAISON").err, "no 'word' line");
    cr_assert_str_empty(replay_hangman("game hangman\n# mine\r WORD maison").err);
    cr_assert_str_empty(replay_hangman("game hangman(Word=maison)").err);
    cr_assert_str_empty(run_command("games-replay -", two_moves).err);
}
