/* games-arena. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

Test(arena, perfect_players_always_draw)
{
    const char *report = output_of("games-arena ttt --bots hard,hard --seeds 1..100");
    assert_contains(report, "100 games, 100 drawn, 0 hit the move cap");
    /* Wilson's interval for 0 of 100. */
    assert_contains(report, "0.00%    0.00 to   3.70");
    assert_contains(report, "Moves: mean 9.00 ± 0.00 (standard error), median 9, from 9 to 9");
    assert_contains(report, "9       100 ####");
}

Test(arena, the_seats_rotate_with_the_seed)
{
    const char *rows = output_of("games-arena bang --bots normal,random --seeds 6..8 --csv -");
    assert_contains(rows, "seed,bots,moves,winners,");
    assert_contains(rows, "\n6,random;random;normal;random,");
    assert_contains(rows, "\n7,random;random;random;normal,");
    assert_contains(rows, "\n8,normal;random;random;random,");
}

Test(arena, the_results_do_not_depend_on_the_number_of_jobs)
{
    static const char *const specs[] = {"ttt", "hangman", "battleship", "bang"};
    for (int i = 0; i < 4; i++) {
        const char *command = formatted("games-arena %s --bots normal,random --seeds 1..40 "
                                        "--force --csv rows --jobs",
                                        specs[i]);
        cr_assert_str_eq(output_of(formatted("%s 1 && sort rows", command)),
                         output_of(formatted("%s 3 && sort rows", command)));
    }
}

Test(arena, ranges_spread_by_gnu_parallel_sum_up_to_one_run)
{
    if (run_command("command -v parallel", "").status != 0)
        cr_skip_test("GNU parallel is not installed");
    const char *arena = "games-arena bang --bots normal,random --baseline random";
    cr_assert_str_eq(output_of(formatted("parallel --sshlogin 2/: \"%s --seeds {} --csv -\" ::: "
                                         "1..20 21..40 41..60 >all.csv 2>/dev/null && "
                                         "games-arena --summary all.csv",
                                         arena)),
                     output_of(formatted("%s --seeds 1..60", arena)));
}

Test(arena, a_summary_refuses_rows_that_do_not_belong_together)
{
    output_of("games-arena ttt --seeds 1..5 --csv a; games-arena ttt --seeds 5..9 --csv b; "
              "games-arena hangman --seeds 20..21 --csv c; sed 's/^3,/x,/' a >d");
    assert_contains(run_command("games-arena --summary a b", "").err, "seed 5 stands twice");
    assert_contains(run_command("games-arena --summary a c", "").err, "c: line 2: expected ttt");
    assert_contains(run_command("games-arena --summary d", "").err, "line 4: expected a seed");
    cr_assert_eq(run_command("games-arena --summary /dev/null", "").status, 1);
}

Test(arena, a_bot_gains_nothing_on_itself_as_the_baseline)
{
    assert_contains(
        output_of("games-arena bang --bots normal,random --baseline normal --seeds 1..20"),
        "+0.00  -16.11 to +16.11\nsheriff");
}

Test(arena, counts_the_games_that_hit_the_move_cap)
{
    assert_contains(output_of("games-arena battleship --bots random --seeds 1..7 --max-moves 20"),
                    "7 games, 0 drawn, 7 hit the move cap");
}

Test(arena, a_saved_record_replays_to_the_ending_in_its_row)
{
    const char *out = output_of("games-arena ttt --bots hard --seeds 4 --records saved --csv - && "
                                "games-replay --json saved/4.txt");
    assert_contains(out, "\n4,hard;hard,9,,0,");
    assert_contains(out, "\"moves\":9,\"to_move\":null,\"over\":true,\"winners\":[]");
}

Test(arena, every_word_of_the_difficulty_is_played_once_by_each_bot)
{
    const char *rows = output_of("printf 'maison\\njardin\\nordinateur\\n' >words; games-arena "
                                 "'hangman(difficulty=easy)' --dict words --every-word "
                                 "--bots random,hard --csv -");
    cr_assert_eq(occurrences(rows, "\n"), 5);
    cr_assert(occurrences(rows, "JARDIN") == 2 && occurrences(rows, "MAISON") == 2);
}

Test(arena, a_dictionary_and_a_deck_are_read_in_the_encoding_that_is_named)
{
    assert_contains(
        output_of("printf 'k\\370eslo\\n' >words; games-arena 'hangman(difficulty=easy)' "
                  "--dict words --encoding windows-1250 --seeds 1 --csv -"),
        ",KRESLO,");
    assert_contains(output_of("printf 'kind,rank,suit,count\\nbang,2,C,60\\n' | iconv -t UTF-16 | "
                              "games-arena bang --deck - --encoding UTF-16 --seeds 1 2>&1"),
                    "60 cards");
}

Test(arena, a_record_of_a_chosen_word_keeps_the_games_spec)
{
    assert_contains(output_of("games-arena 'hangman(lang=fr,difficulty=master,tries=3)' "
                              "--every-word --seeds 1 --records saved && cat saved/1.txt"),
                    "game hangman(lang=fr,difficulty=master,tries=3)\n");
}

Test(arena, bad_usage_exits_with_2_and_leaves_the_csv_file_alone)
{
    static const char *const cases[][2] = {
        {"", "name one game"},
        {"chess", "known: ttt"},
        {"ttt --bots hard,expert", "Unknown bot 'expert'"},
        {"ttt --bots hard,hard,hard", "more than the 2 that this game takes; add --round-robin"},
        {"hangman --bots hard,hard", "twice"},
        {"ttt --seeds 9..1", "rising range"},
        {"ttt --seeds 0..18446744073709551615", "at most"},
        {"ttt --jobs 0", "from 1 to 256"},
        {"ttt --round-robin --bots hard", "two or more"},
        {"ttt --round-robin --bots hard,normal,hard", "twice"},
        {"ttt --bots mine", "Unknown bot 'mine'"},
        {"ttt --every-word", "for hangman"},
        {"'hangman(Word=cat)' --every-word", "a spec that has a word"},
        {"hangman --every-word --seeds 1..999999", "numbers the words"},
    };
    scratch_file("old", "kept", 4);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-arena %s --csv old", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
    cr_assert_str_eq(file_contents(scratch_path("old"), NULL), "kept");
}

Test(arena, a_csv_file_that_cannot_be_written_is_an_error)
{
    program_result run = run_command("games-arena ttt --seeds 1..5 --csv /dev/full", "");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "No space left");
}

Test(arena, the_help_tells_how_to_set_the_budget_of_search)
{
    assert_contains(output_of("games-arena --help"), "search(simulations=N)");
}
