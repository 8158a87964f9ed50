/* games-replay. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

static const char two_moves[] = "libgames 2\ngame ttt\nmoves\n1,1\n0,2\n";

Test(replay, tells_each_move_and_shows_every_position)
{
    program_result run = run_command("games-replay -", two_moves);
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Move 2, O: 0,2\nO marks the top right.\n##O\n#X#\n###\nX to move.\n");
}

Test(replay, json_is_the_last_view_alone)
{
    cr_assert_str_eq(
        run_command("games-replay --json --view 1 -", two_moves).out,
        "{\"game\":\"ttt\",\"spec\":\"ttt\",\"viewer\":1,\"moves\":2,\"to_move\":0,\"over\":false,"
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
    program_result run = run_command("games-replay -", "libgames 2\ngame ttt\nmoves\n1,1\n9,9\n");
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

Test(replay, speaks_the_language_of_the_flag_or_the_locale)
{
    const char *french = "Coup 2, O : 0,2\nO joue en haut à droite.\n";
    assert_contains(run_command("games-replay --lang fr -", two_moves).out, french);
    assert_contains(run_command("LANG=fr_FR.UTF-8 games-replay -", two_moves).out, french);
}

Test(replay, a_seat_is_called_you_and_is_told_no_secret_of_another)
{
    const char *match = "libgames 2\ngame battleship(width=3,height=1,fleet=1)\nmoves\n"
                        "place A0 h\nplace C0 h\nB0\nA0\n";
    const char *out = run_command("games-replay --view 1 -", match).out;
    assert_contains(out, "Move 1, Player 1\nPlayer 1 places the 1-cell ship.\n");
    assert_contains(out,
                    "Move 2, Player 2: place C0 h\nYou place the 1-cell ship at C0, across.\n");
    assert_contains(out, "You have won!");
    assert_contains(run_command("games-replay -", match).out,
                    "Player 1 places the 1-cell ship at A0");
}

Test(replay, each_prints_every_position_with_the_events_that_the_viewer_saw)
{
    const char *match = "libgames 2\ngame battleship(width=3,height=1,fleet=1)\nmoves\n"
                        "place A0 h\nplace C0 h\nB0\n";
    const char *out = run_command("games-replay --json --each --view 1 -", match).out;
    cr_assert(occurrences(out, "\n") == 4 && occurrences(out, ",\"events\":[") == 4);
    cr_assert_eq(occurrences(out, "\"type\":\"move\""), 3);
    assert_contains(out, "\"move\":\"place C0 h\"");
    assert_lacks(out, "\"move\":\"place A0 h\"");
    cr_assert_str_eq(
        run_command("games-replay --json --each --moves 2 - | sed '$!d; s/,.events.:.*/}/'", match)
            .out,
        run_command("games-replay --json --moves 2 -", match).out);
    cr_assert_eq(run_command("games-replay --each -", match).status, 2);
}

Test(replay, tells_who_played_and_who_forfeited)
{
    const char *record = "libgames 2\ngame ttt\nplayer 0 \"Ann\"\nplayer 1 \"B\\\"\\u001b\"\n"
                         "forfeit 0 move 3 \"timeout\"\nmoves\n1,1\n0,2\n";
    const char *story = run_command("games-replay --brief -", record).out;
    assert_contains(story, "Played by Ann (X), B\"? (O).\n");
    cr_assert_str_eq(strstr(story, "\nAnn forfeits"),
                     "\nAnn forfeits at move 3: no answer in time.\n");
    assert_contains(run_command("games-replay -", record).out, "Move 1, Ann: 1,1");
    assert_contains(run_command("games-replay --lang fr -", record).out,
                    "Ann déclare forfait au coup 3 : pas de réponse à temps.");
    assert_contains(run_command("games-replay --json -", record).out,
                    "\"played_by\":[\"Ann\",\"B\\\"\\u001b\"],"
                    "\"forfeits\":[{\"seat\":0,\"moves\":2,\"cause\":\"timeout\"}]}");
    cr_assert_null(strstr(run_command("games-replay --json --moves 1 -", record).out, "forfeit"));
}

Test(replay, blames_nobody_for_a_random_opening_or_a_substitutes_moves)
{
    const char *game = "libgames 2\ngame ttt\n%s\nmoves\n1,1\n0,1\n";
    const char *review = "games-replay --brief --evaluate -";
    assert_contains(run_command(review, formatted(game, "opening 1")).out, "A mistake.");
    assert_contains(run_command(review, formatted(game, "forfeit 1 move 2 \"crash\"")).out,
                    "found no mistake");
    const char *opened = formatted(game, "opening 2");
    assert_contains(run_command(review, opened).out, "found no mistake");
    assert_contains(run_command(review, opened).out, "The first 2 moves were played at random.");
    assert_contains(run_command("games-replay --json -", opened).out, ",\"opening_moves\":2}");
}
