/* The arena with a game from outside: 8 seats, scores and versions. */
#include "games.h"

#define LOTS "games-arena --game lots.so "
#define TAKES(name, lot) " --program '" name "=" BOT_THAT("echo " lot) "'"

TestSuite(outside_arena, .init = copy_games);

Test(outside_arena, merged_files_give_the_tables_of_one_run_without_the_game)
{
    const char *whole = output_of(LOTS "lots --bots random --seeds 1..40 --jobs 2");
    output_of(LOTS "lots --bots random --seeds 1..9 --csv a.csv");
    output_of(LOTS "lots --bots random --seeds 10..40 --csv b.csv");
    assert_contains(whole, "mean score");
    cr_assert_str_eq(output_of("games-arena --summary a.csv b.csv"), whole);
    cr_assert_str_eq(output_of("cat b.csv a.csv | games-arena --summary -"), whole);
}

Test(outside_arena, a_row_has_all_eight_seats_and_the_version)
{
    assert_contains(
        output_of(LOTS "lots --seeds 7 --csv - --bots a,b" TAKES("a", "125") TAKES("b", "50")),
        "7,b;b;b;b;b;b;b;a,8,7,0,");
    assert_contains(
        output_of(LOTS "lots --seeds 7 --csv - --bots a,b" TAKES("a", "125") TAKES("b", "x")),
        " version=1\",\"-1;-1;-1;-1;-1;-1;-1;0.25\"\n");
}

Test(outside_arena, the_higher_score_takes_the_point_though_both_lose)
{
    const char *report =
        output_of(LOTS "'lots(players=2)' --seeds 1..4 --round-robin --bots a,b" TAKES("a", "75")
                      TAKES("b", "50"));
    assert_contains(report, "8 games, 0 drawn");
    assert_contains(report, "-0.250 ± 0.000\n");
    assert_contains(report, "- 100.0\n 2 b");
}

Test(outside_arena, two_versions_of_a_game_are_never_merged)
{
    output_of(LOTS "lots --bots random --seeds 1..2 --csv a.csv");
    output_of("games-arena --game lots_2.so lots --bots random --seeds 3..4 --csv b.csv");
    assert_refused("games-arena --summary a.csv b.csv", 1, "another version of the game");
    assert_refused("cat a.csv b.csv | games-arena --summary -", 1, "another version of the game");
    assert_refused("sed '3s/ version=1//' a.csv | games-arena --summary -", 1, "lack the version");
}

Test(outside_arena, a_row_that_is_cut_anywhere_is_left_out_and_a_bad_score_is_refused)
{
    output_of(LOTS "'lots(players=2)' --bots random --seeds 1..2 --csv a.csv");
    for (int cut = 2; cut < 70; cut++) {
        program_result run =
            run_command(formatted("head -c -%d a.csv | games-arena --summary -", cut), "");
        cr_assert_eq(run.status, 0, "%d: %s", cut, run.err);
        assert_contains(run.out, "\n1 games");
    }
    assert_refused("sed '3s/[^;]*$/2\"/' a.csv | games-arena --summary -", 1,
                   "a score from -1 to 1");
}

/* With a decimal comma, as a French spreadsheet saves a lone score. */
static const char *long_row(int number)
{
    return formatted("seed,bots,moves,winners,capped,spec,conditions,scores\n"
                     "%d,random,1,0,0,\"long(x=%0900d)\",max_moves=9 version=1,\"0,5\"\n",
                     number, number);
}

Test(outside_arena, specs_that_differ_late_are_told_apart)
{
    assert_contains(run_command("games-arena --summary -", long_row(1)).out, "+0.500");
    const char *rows = formatted("%s%s", long_row(1), long_row(2));
    cr_assert_eq(run_command("games-arena --summary -", rows).status, 1);
}

Test(outside_arena, the_last_view_of_a_capped_game_is_whole_whatever_the_moves_are_called)
{
    output_of(LOTS
              "'lots(players=2)' --seeds 2 --max-moves 1 --bots random,a --program 'a=cat >views'");
    assert_contains(file_contents(scratch_path("views"), NULL), "\"legal\":[],\"taken\":");
}

Test(outside_arena, a_check_tries_the_loaded_games_too)
{
    assert_contains(
        output_of("games-arena --game nim.so --check a --program 'a=" FIRST_MOVE_BOT "'"),
        "\nnim: ok");
}

Test(outside_arena, the_file_of_a_game_is_never_written_over)
{
    assert_refused(LOTS "lots --csv lots.so --force", 1, "this run reads that file (--game)");
    assert_refused("games-arena lots", 2, "--game FILE");
}
