/* Round robins, and the other games and decks that the arena takes. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

Test(league, every_pairing_plays_each_deal_from_both_seats)
{
    cr_assert_str_eq(output_of("games-arena ttt --round-robin --bots random,normal,hard --seeds 7 "
                               "--csv - | cut -d, -f1,2 | xargs"),
                     "seed,bots 7,random;normal 7,random;hard 7,normal;random 7,normal;hard "
                     "7,hard;random 7,hard;normal\n");
}

Test(league, in_bang_each_bot_takes_the_same_seat_at_the_same_table)
{
    const char *report =
        output_of("games-arena bang --round-robin --bots random,normal --seeds 1..9 --csv rows");
    assert_contains(report, "\nnormal             9 ");
    const char *rows = output_of("grep ^6, rows | cut -d, -f2,6 | tr , '\\n'");
    assert_contains(rows, "normal;normal;random;normal\n");
    assert_contains(rows, "normal;normal;normal;normal\n");
    cr_assert_str_eq(output_of("grep ^6, rows | cut -d, -f6 | uniq | wc -l"), "1\n");
}

Test(league, ratings_and_intervals_are_those_of_the_formula)
{
    /* With the added draw Ann scores 150.5 of 201, so she leads by 400 log(150.5 / 50.5) = 189.7.
     * Each deal is half a point off its mean, so the lead's error is 174 sqrt(25.25) / 37.8 = 23.1,
     * and 23.3 with the deal that the fit uses up. Each rating has half of both. */
    const char *report = output_of(
        "{ echo seed,bots,moves,winners,capped,spec,round_robin; for s in $(seq 100); do "
        "echo \"$s,Ann;Léo,5,0,0,ttt,1\"; echo \"$s,Léo;Ann,5,$((s % 2)),0,ttt,1\"; done; } | "
        "games-arena --summary -");
    assert_contains(report, " 1 Ann    +95    +72 to  +118      -  75.0\n"
                            " 2 Léo    -95   -118 to   -72   25.0     -\n");
}

Test(league, a_summary_merges_ranges_whatever_the_names)
{
    static const char *const specs[] = {"ttt", "'battleship(players=1,width=6,height=6,fleet=3)'",
                                        "'bang(players=3)'", "'bang(dodge_city=true)'"};
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        const char *run = formatted("games-arena %s --round-robin --salt 9 --program Ann=false "
                                    "--force --bots random,ann,normal --seeds",
                                    specs[i]);
        const char *merged =
            output_of(formatted("(%s 5..8 --csv a; %s 1..4 --csv b --jobs 2) >/dev/null; "
                                "games-arena --summary a b",
                                run, run));
        const char *whole = output_of(formatted("%s 1..8", run));
        assert_contains(merged, "cross-table");
        assert_contains(merged, "Ann     crash");
        cr_assert(strncmp(merged, whole, strlen(merged)) == 0, "%s\n%s", merged, whole);
    }
    output_of("games-arena 'bang(dodge_city=true)' --seeds 20 --csv c");
    assert_contains(run_command("games-arena --summary a c", "").err, "another kind of run");
}

Test(league, a_summary_warns_of_bots_that_nothing_compares)
{
    static const char *const cases[][3] = {
        {"bang", "c,d --salt 2 --seeds 1..2", ": (a, random), (c, d)\n"},
        {"bang", "c,d --salt 1 --seeds 3..4", ": (a, random), (c, d)\n"},
        {"bang", "c,d --salt 1 --seeds 1..2", NULL},
        {"bang", "c,random --salt 2 --seeds 1..2", NULL},
        {"ttt", "c,d --salt 1 --seeds 1..2", ": (a, random), (c, d)\n"},
        {"ttt", "c,a --salt 1 --seeds 1..2", NULL}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *run = formatted("games-arena %s --round-robin --program a=false --program "
                                    "c=false --program d=false --force --bots",
                                    cases[i][0]);
        output_of(formatted("%s a,random --salt 1 --seeds 1..2 --csv first; %s %s --csv late", run,
                            run, cases[i][1]));
        program_result merged = run_command("games-arena --summary first late", "");
        cr_assert_eq(merged.status, 0, "%s", merged.err);
        assert_contains(merged.out, "cross-table");
        if (cases[i][2] != NULL)
            assert_contains(merged.err, cases[i][2]);
        else
            cr_assert_str_empty(merged.err);
    }
}

Test(league, a_deck_replaces_the_cards)
{
    output_of("printf 'kind,rank,suit,count\\nbang,2,C,60\\n' >deck; games-arena bang --deck deck "
              "--seeds 3 --records saved 2>&1");
    assert_contains(output_of("games-replay saved/3.txt"), "2♣");
    assert_lacks(output_of("games-replay --json --each saved/3.txt"), "missed:");
    assert_contains(run_command("games-arena ttt --deck deck", "").err, "--deck is for bang");
    assert_contains(run_command("echo x >deck; games-arena bang --deck deck", "").err,
                    "no row names");
}
