/* --openings, and how many games differed. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <games/games.h>

#include <string.h>

#define TWINS                                                                                      \
    "--program 'a=" FIRST_MOVE_BOT "' --program 'b=" FIRST_MOVE_BOT "' --bots a,b --salt 7"

static const char *arena(const char *arguments)
{
    return output_of(formatted("games-arena %s", arguments));
}

static bool start_alike(const char *one, const char *other, size_t moves)
{
    games_record *records[2];
    for (int i = 0; i < 2; i++) {
        const char *text = file_contents(scratch_path(i == 0 ? one : other), NULL);
        records[i] = games_record_parse(text, strlen(text), NULL);
        cr_assert_gt(games_record_moves(records[i]), moves);
    }
    bool alike = true;
    for (size_t i = 0; i < moves; i++)
        alike &= games_record_action(records[0], i) == games_record_action(records[1], i);
    games_record_free(records[0]);
    games_record_free(records[1]);
    return alike;
}

Test(openings, the_report_points_to_them_when_few_games_differ)
{
    const char *report = arena("ttt " TWINS " --seeds 1..20 --csv plain");
    assert_contains(report, "Only 2 of the 20 games differed");
    assert_contains(report, "--openings N");
    cr_assert_str_eq(arena("--summary plain"), report);
    report = arena("ttt " TWINS " --seeds 1..20 --csv opened --openings 4");
    assert_contains(report, "\n20 of the 20 games differed\n");
    cr_assert_str_eq(arena("--summary opened"), report);
    assert_contains(file_contents(scratch_path("opened"), NULL), " openings=4\"");
}

Test(openings, both_seats_of_a_pairing_start_alike)
{
    arena("ttt " TWINS " --seeds 1..2 --openings 4 --records . --round-robin");
    cr_assert(start_alike("1-a-vs-b.txt", "1-b-vs-a.txt", 4));
    cr_assert_not(start_alike("1-a-vs-b.txt", "2-a-vs-b.txt", 4));
    arena("ttt --bots hard,random --seeds 1..3 --openings 4 --records .");
    cr_assert(start_alike("1.txt", "2.txt", 4));
    cr_assert_not(start_alike("2.txt", "3.txt", 4));
}

Test(openings, a_program_never_meets_the_secret_moves_of_its_other_seat)
{
    arena("battleship " TWINS " --seeds 1 --openings 3 --max-moves 5 --records . --round-robin");
    cr_assert_not(start_alike("1-a-vs-b.txt", "1-b-vs-a.txt", 3));
}

Test(openings, none_ends_the_game_in_any_game)
{
    assert_contains(arena("ttt --openings 8 --seeds 1..200"), "from 9 to 9\n");
    for (size_t i = 0; games_default_spec(i) != NULL; i++)
        assert_contains(arena(formatted("'%s' --openings 4 --max-moves 5 --seeds 1..20",
                                        games_default_spec(i))),
                        "from 5 to 5\n");
    program_result run = run_command("games-arena ttt --openings 9 --csv rows || ls", "");
    assert_contains(run.err, "the game ends within 9 random moves");
    assert_lacks(run.out, "rows");
}

Test(openings, runs_with_and_without_them_are_never_merged)
{
    arena("ttt --seeds 1..2 --csv plain");
    arena("ttt --seeds 3..4 --csv opened --openings 2");
    assert_contains(run_command("games-arena --summary plain opened", "").err, "another opening");
    assert_contains(run_command("games-arena --summary opened plain", "").err, "another opening");
}

Test(openings, a_record_says_how_many_moves_were_random)
{
    arena("ttt --seeds 1 --openings 3 --records .");
    assert_contains(file_contents(scratch_path("1.txt"), NULL), "\nopening 3\n");
}
