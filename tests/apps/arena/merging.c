/* `--summary` merges only runs that can be compared. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

/* Plays two runs into the files `a` and `b`, and leaves them in `old_a` and `old_b` as 1.1 would.
 */
static void play(const char *game, const char *first, const char *second)
{
    program_result run = run_command(
        formatted(
            "printf 'kind,rank,suit,count\\nbang,2,C,60\\nbeer,3,H,9\\n' >deck; "
            "printf 'Count;Kind;Rank;Suit\\n9;beer;3;H\\n60;bang;2;C\\n' >same_deck; "
            "sed s/60/61/ deck >other_deck; printf 'zzyzxa\\nqwertz\\n' >words; "
            "printf 'QWERTZ\\n\\nzzyzxa\\n' >same_words; echo xyzzyx >other_words; "
            "games-arena %s --force --seeds 1..9 --csv a %s && "
            "games-arena %s --force --seeds 11..19 --csv b %s && for f in a b; do "
            "sed -E 's/,baseline_deal,.*|,,[01],x[0-9a-f]*,,\"max_moves.*//' $f >old_$f; done",
            game, first, game, second),
        "");
    cr_assert_eq(run.status, 0, "%s", run.err);
}

static void assert_refused(const char *files, const char *cause)
{
    program_result run = run_command(formatted("games-arena --summary %s", files), "");
    cr_assert(run.status == 1 && *run.out == '\0', "%s: %s", files, cause);
    assert_contains(run.err, cause);
}

static const char *warnings_on_merging(const char *files)
{
    program_result run = run_command(formatted("games-arena --summary %s", files), "");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "\n18 games");
    return run.err;
}

#define EASY "'hangman(difficulty=easy)'"

Test(merging, runs_under_other_conditions_are_refused_with_the_cause)
{
    static const char *const cases[][4] = {
        {"ttt", "", "--max-moves 6",
         "cap cannot be merged: max_moves=6 here, and max_moves=20000 in a: line 2"},
        {"ttt --program p=false --bots p", "", "--move-time 500", "another time for a move"},
        {"bang", "", "--deck deck", "b: line 2: runs with another deck"},
        {"bang", "--deck deck", "--deck other_deck", "another deck"},
        {EASY, "", "--dict words", "another dictionary"},
        {EASY, "--dict words", "--dict other_words", "another dictionary"},
        {"", "'hangman(word=banana)'", "'hangman(word=cherry)'", "another dictionary"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        play(cases[i][0], cases[i][1], cases[i][2]);
        assert_refused("a b", cases[i][3]);
        output_of("cat a b >joined; sed 1d b | cat a - >appended");
        assert_refused("joined", "cannot be merged");
        assert_refused("appended", "cannot be merged");
    }
}

Test(merging, the_same_cards_or_words_merge_however_they_are_written)
{
    play("bang", "--deck deck", "--deck same_deck");
    cr_assert_str_empty(warnings_on_merging("a b"));
    play(EASY, "--dict words", "--dict same_words");
    cr_assert_str_empty(warnings_on_merging("a b"));
    play("ttt", "", "--program p=false --bots p --move-time 500");
    cr_assert_str_empty(warnings_on_merging("a b"));
}

Test(merging, a_fingerprint_never_changes)
{
    play("", "bang --deck deck", EASY " --dict words");
    assert_contains(output_of("cat a"), ",\"max_moves=20000 deck=384104066797\"\n");
    assert_contains(output_of("cat b"), ",\"max_moves=20000 dict=677863915617\"\n");
}

Test(merging, old_rows_show_their_move_cap_by_their_lengths)
{
    play("battleship", "--max-moves 20", "--max-moves 30");
    assert_refused("old_a old_b", "max_moves=30 here, and max_moves=20 in old_a: line 2");
    assert_refused("old_a b", "another move cap");
    output_of("sed 1d b | cat old_a - >appended");
    assert_refused("appended", "another move cap");
    play("battleship", "--max-moves 20", "");
    assert_refused("old_a old_b", "moves here, and max_moves=20 in old_a");
    assert_refused("a old_b", "moves here, and max_moves=20 in a");
    /* No game came near either cap, so the results are those of one run. */
    play("ttt", "--max-moves 20", "");
    cr_assert_str_empty(warnings_on_merging("a old_b"));
}

Test(merging, old_rows_are_taken_to_have_the_built_in_deck_or_dictionary)
{
    play("bang", "", "");
    assert_contains(warnings_on_merging("old_a b"),
                    "old_a: warning: its rows do not name their deck");
    assert_contains(warnings_on_merging("old_a old_b"), "do not name their deck");
    play("bang", "--deck deck", "--deck deck");
    assert_refused("old_a b", "old_a: line 2: this row does not name its deck");
    play(EASY, "--dict words", "");
    assert_refused("old_a b", "old_a: line 2: runs with another dictionary");
    play(EASY, "--dict words", "--dict other_words --seeds 1..9 --bots hard");
    assert_refused("old_a old_b", "another dictionary cannot be merged: seed 1 is both");
}

Test(merging, notes_beside_old_rows_are_not_taken_for_conditions)
{
    play("ttt", "", "");
    output_of(
        "sed '1s/$/,who,why/; 2,$s/$/,me,fun/' old_a >noted; sed '2,$s/$/,me,fun/' old_a >bare");
    cr_assert_str_empty(warnings_on_merging("noted b"));
    cr_assert_str_empty(warnings_on_merging("bare b"));
    output_of("sed 3s/max_moves=2/max_moves=x/ a >damaged");
    assert_refused("damaged", "line 3: expected conditions");
}

Test(merging, the_tables_do_not_depend_on_the_order_of_the_rows)
{
    const char *report =
        output_of("games-arena 'bang(players=4)' --round-robin --bots "
                  "random,normal,'hard(simulations=1)' --seeds 1..6 --jobs 2 --csv rows");
    cr_assert_str_eq(output_of("sort -t, -k3 rows | games-arena --summary -"), report);
    cr_assert_str_eq(output_of("sort -r rows | games-arena --summary -"), report);
}

Test(merging, a_row_torn_inside_a_character_is_left_out)
{
    output_of("games-arena ttt --program '李=games-bot hard' --bots 李 --seeds 1..2 --csv a; "
              "games-arena ttt --seeds 4 --csv b; printf '3,\\346\\235' >>a; cat a b >joined");
    program_result run = run_command("games-arena --summary a", "");
    assert_contains(run.err, "line 4: warning: this row is torn");
    assert_contains(run.out, "\n2 games");
    assert_contains(run_command("games-arena --summary joined", "").out, "\n3 games");
    assert_contains(run_command("echo >>a; games-arena --summary a", "").err, "not text in UTF-8");
}
