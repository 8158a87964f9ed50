/* games-replay --evaluate and --brief. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

/* O gives a draw away, X gives the win back, and then X fails to block. */
static const char blunders[] =
    "libgames 2\ngame ttt\nmoves\n1,1\n0,1\n0,0\n2,2\n0,2\n2,0\n1,0\n2,1\n";

/* Player 2's ship is at `%s`, where Player 1 does not shoot. */
#define MATCH                                                                                      \
    "libgames 2\ngame battleship(width=5,height=1,fleet=1)\nmoves\nplace A0 h\nplace %s "          \
    "h\nB0\nE0\n"

Test(review, a_brief_story_has_the_sentences_and_the_verdict_alone)
{
    const char *out = run_command("games-replay --brief -", blunders).out;
    assert_contains(out, "ttt\n\nX marks the centre.\nO marks the top middle.\n");
    assert_contains(out, "O wins with three marks in a row.\n");
    cr_assert(strchr(out, '#') == NULL && strstr(out, "Move") == NULL);
    cr_assert_eq(run_command("games-replay --brief --json -", blunders).status, 2);
}

Test(review, each_move_has_its_chance_and_a_mistake_what_was_better)
{
    program_result run = run_command("games-replay --evaluate -", blunders);
    cr_assert_str_eq(run.err, "");
    assert_contains(run.out, "Move 1, X: 1,1 (a sure draw)\nX marks the centre.\n###\n");
    assert_contains(run.out, "Move 2, O: 0,1 (a sure loss in 6 moves)\nA mistake. Better: Mark");
    assert_contains(run.out, "(a sure win in 3 moves). It ");
    cr_assert_eq(occurrences(run.out, "A mistake."), 3);
}

Test(review, ends_with_the_costliest_moves_and_each_players_biggest)
{
    const char *out = run_command("games-replay --evaluate --brief -", blunders).out;
    assert_contains(out,
                    "before its outcome.\n\n  1. X marks the centre. (a sure draw)\n  2. O marks");
    const char *costliest = strstr(out, "The moves that cost the most\n");
    cr_assert_not_null(costliest);
    cr_assert_eq(occurrences(costliest, "Better: "), 3);
    assert_contains(costliest, "Each player's biggest mistake\n"
                               "  X, move 5: Mark the top right (a sure draw).\n"
                               "  O, move 2: Mark the top middle (a sure loss in 6 moves).\n");
}

Test(review, a_lost_win_costs_more_than_a_lost_draw)
{
    const char *record = "libgames 2\ngame ttt\nmoves\n0,0\n1,0\n0,1\n1,1\n2,2\n";
    assert_contains(run_command("games-replay --evaluate --brief -", record).out,
                    "cost the most\n  X, move 5: Mark the bottom right (a sure loss");
}

Test(review, good_play_has_no_mistake)
{
    assert_contains(run_command("games-replay --evaluate --moves 1 -", blunders).out,
                    "\nThe review found no mistake.\n");
}

Test(review, speaks_french)
{
    const char *out = run_command("games-replay --evaluate --brief --lang fr -", blunders).out;
    assert_contains(out, "(défaite assurée en 6 coups)\n     Une erreur. Mieux : Jouer");
    assert_contains(out, "La plus grosse erreur de chacun\n  X, coup 5 : ");
}

Test(review, a_seat_is_shown_its_own_moves_alone)
{
    const char *out = run_command("games-replay --evaluate --view 1 -", blunders).out;
    assert_contains(out, "Move 5, X\n");
    assert_lacks(out, "X, move");
    assert_lacks(out, "X: none");
    assert_contains(out, "The biggest mistake\n  O, move 2");
    assert_contains(run_command("games-replay --evaluate --view spectator -", blunders).out,
                    "This view has no move to review.");
}

Test(review, a_seats_review_does_not_depend_on_the_secrets_of_another)
{
    static const char *const forms[] = {"", "--brief", "--json --each"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        const char *command = formatted("games-replay --evaluate --view 0 %s -", forms[i]);
        program_result one = run_command(command, formatted(MATCH, "C0"));
        cr_assert_eq(one.status, 0);
        cr_assert_str_eq(one.out, run_command(command, formatted(MATCH, "D0")).out);
    }
}

Test(review, json_gives_every_move_best_first)
{
    const char *out = run_command("games-replay --json --evaluate --moves 7 -", blunders).out;
    assert_contains(out, ",\"evaluation\":[{\"move\":\"2,1\",\"value\":1,\"proven\":true,"
                         "\"ends_in\":1},{\"move\":\"1,2\",\"value\":0,\"proven\":true,"
                         "\"ends_in\":2}]}\n");
}

Test(review, the_list_is_empty_at_the_end_and_for_another_seat)
{
    const char *empty = ",\"evaluation\":[]}\n";
    assert_contains(run_command("games-replay --json --evaluate -", blunders).out, empty);
    const char *each =
        run_command("games-replay --json --each --evaluate --view 1 -", blunders).out;
    cr_assert_eq(occurrences(each, empty), 5);
    cr_assert_eq(occurrences(each, ",\"evaluation\":[{"), 4);
}

Test(review, a_fraction_in_json_has_a_point_in_any_language)
{
    const char *out =
        run_command("LC_ALL=fr_FR.UTF-8 games-replay --json --evaluate --moves 2 - | grep -Ec "
                    "'\"value\":-?0\\.[0-9]{1,6},\"proven'",
                    formatted(MATCH, "C0"))
            .out;
    cr_assert_str_eq(out, "1\n");
}
