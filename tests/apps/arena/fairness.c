/* Programs as people write them: slow to load, chatty, stuck, or not there at all. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

/* The script is the program `mine`. */
static program_result run_with(const char *script, const char *arguments)
{
    scratch_file("mine.sh", script, strlen(script));
    return run_command(formatted("games-arena --program 'mine=sh mine.sh' %s", arguments), "");
}

static const char *report_of(const char *script, const char *arguments)
{
    program_result run = run_with(script, arguments);
    cr_assert(run.status == 0 && *run.err == '\0', "%s: %s", script, run.err);
    return run.out;
}

static const char *contents(const char *name)
{
    return file_contents(scratch_path(name), NULL);
}

Test(fairness, loading_has_its_own_time_which_is_not_thinking_time)
{
    const char *slow = "sleep 0.6; " FIRST_MOVE_BOT, *run = "ttt --bots mine,hard --move-time 500";
    assert_lacks(report_of(slow, formatted("%s --seeds 2..3 --records .", run)), "forfeit");
    cr_assert_gt(strtol(strstr(contents("2.notes"), "\nstart ") + 7, NULL, 10), 500000);
    cr_assert_lt(strtol(strstr(contents("2.notes"), "\ntimes ") + 7, NULL, 10), 500000);
    assert_lacks(contents("3.notes"), "start");
    assert_contains(report_of(slow, formatted("%s --seeds 2 --start-time 0", run)), "timeout");
    assert_contains(report_of("read v && echo 1,1; read v && sleep 600",
                              "ttt --bots mine,hard --seeds 2 --move-time 50"),
                    "did not answer within 50 ms");
}

Test(fairness, an_empty_line_is_no_answer_and_no_fault_whenever_it_comes)
{
    const char *script = "echo; " BOT_THAT("printf '\\r\\n \\t\\n'; printf '%s\\n\\n' $move; "
                                           "env printf '\\r'; env echo") "; echo";
    assert_lacks(report_of(script, "ttt --bots mine,normal --seeds 1..10"), "forfeit");
    assert_contains(report_of(script, "--check mine ttt"), "follows the protocol");
    assert_contains(report_of("read v && while echo; do sleep 0.01; done",
                              "ttt --bots mine,hard --seeds 2 --move-time 100 --start-time 0"),
                    "did not answer within 100 ms");
}

Test(fairness, a_banner_has_one_cause_whenever_it_comes)
{
    static const char *const scripts[] = {"echo Hi; sleep 0.05; " FIRST_MOVE_BOT,
                                          "read v; printf 'Hi\\n1,1\\n'; cat", "exec <&-; echo Hi"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        /* At seed 1 it is started by the last view of a game in which it had no move. */
        const char *report =
            report_of(scripts[i], "ttt --bots mine,hard --seeds 1..4 --max-moves 1");
        assert_contains(report, "mine  illegal_move         2\n");
        assert_contains(report, "a banner belongs on standard error");
        assert_contains(run_with(scripts[i], "--check mine ttt").out, "That is a banner");
    }
}

Test(fairness, the_notes_keep_each_programs_errors_apart_and_capped)
{
    const char *noisy = "read v || exit 0; echo first >&2; yes 'all is well' | head -n 500000 >&2; "
                        "printf 'Trace\\033[2J\\377\\r\\n\\tline 7\\n' >&2; exit 3";
    const char *report =
        report_of(noisy, "ttt --program 'other=echo other >&2; games-bot hard' --bots mine,other "
                         "--seeds 1 --records .");
    assert_contains(report, "Its standard error is in ./1.notes\n");
    const char *notes = contents("1.notes");
    assert_contains(notes, "\nstderr other\nseat 1\nforfeit exited with status 3\nview {\"game\"");
    assert_contains(notes, "}\nstderr first\nstderr all is well\n");
    assert_contains(notes, " bytes left out]\n");
    assert_contains(notes, "well\nstderr Trace?[2J?\nstderr \tline 7\n");
    cr_assert_lt(strlen(notes), 16384);
    output_of("games-arena ttt --seeds 1 --records . --force; test ! -e 1.notes");
    cr_assert_str_eq(
        run_with("echo mine >&2; " FIRST_MOVE_BOT, "ttt --bots mine,hard --seeds 1").err, "mine\n");
}

Test(fairness, errors_after_the_last_game_go_to_its_notes)
{
    report_of("games-bot hard; echo farewell >&2", "ttt --bots mine,hard --seeds 1..3 --records .");
    cr_assert_str_eq(output_of("grep -l farewell *.notes; tail -n 2 3.notes"),
                     "3.notes\nseat 1\nstderr farewell\n");
}

Test(fairness, endless_errors_do_not_put_off_a_timeout)
{
    assert_contains(report_of("read v && yes >&2", "ttt --bots mine,hard --seeds 2 --records . "
                                                   "--move-time 100 --start-time 0"),
                    "First timeout");
}

#define HUNG "read v && sleep 600"
#define QUICKLY "--move-time 30 --start-time 0"

Test(fairness, a_hung_program_is_withdrawn_after_five_timeouts)
{
    const char *report = report_of(HUNG, "ttt --bots mine,hard --seeds 1..500 --csv rows " QUICKLY);
    assert_contains(report, "mine  timeout              5\nmine  withdrawn          495\n");
    assert_contains(report, "mine was withdrawn");
    assert_contains(output_of("games-arena --summary rows"), "mine was withdrawn");
    report = report_of(HUNG, "bang --bots mine,mine,normal --seeds 1..40 --jobs 3 " QUICKLY);
    assert_contains(report, "mine              40         0");
    assert_contains(report, "mine was withdrawn");
}

Test(fairness, two_withdrawn_programs_both_lose)
{
    report_of(HUNG, "ttt --program 'twin=sh mine.sh' --bots mine,twin,hard --round-robin --seeds "
                    "1..3 --csv rows "
                    "--records . " QUICKLY);
    assert_contains(contents("rows"), "\n3,mine;twin,0,,0,,,,,\"ttt\",0;1,withdrawn;withdrawn,");
    assert_contains(contents("3-mine-vs-twin.notes"), "seat 1\nforfeit was withdrawn");
}

Test(fairness, a_finished_game_ends_a_streak_and_quick_forfeits_hardly_count)
{
    const char *first_seat_hangs =
        BOT_THAT("case $view in *moves?:0,*) sleep 600; esac; echo $move");
    assert_lacks(report_of(first_seat_hangs, "ttt --bots mine,hard --seeds 1..12 --move-time 100"
                                             " --start-time 100"),
                 "withdrawn");
    assert_contains(report_of("read v && echo 9,9", "ttt --bots mine,hard --seeds 1..103"),
                    "mine  illegal_move       100\nmine  withdrawn            3\n");
}

Test(fairness, a_command_that_cannot_be_run_ends_the_run_before_any_file_is_touched)
{
    static const char *const commands[] = {"./absent",
                                           "./plain",
                                           "sh absent.sh",
                                           "cd absent && sh mine.sh",
                                           "sh java -cp . Absent",
                                           "sh python \"some dir/absent.py\""};
    const char *java = "echo \"Error: Could not find or load main class $3\" >&2; exit 1";
    const char *python = "echo \"can't open file '/a/$1': No such file or directory\" >&2; exit 2";
    scratch_file("java", java, strlen(java));
    scratch_file("python", python, strlen(python));
    scratch_file("plain", "old\n", 4);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        static const char *const uses[] = {"--bots hard,bad --csv plain --force --records saved",
                                           "--check bad"};
        for (size_t use = 0; use < 2; use++) {
            program_result run =
                run_with("", formatted("ttt --program 'bad=%s' %s", commands[i], uses[use]));
            cr_assert(run.status == 1 && *run.out == '\0', "%s: %s", commands[i], run.out);
            assert_contains(run.err, "games-arena: bad exited with status");
        }
        cr_assert_str_eq(output_of("cat plain; test ! -e saved"), "old\n");
    }
    cr_assert_eq(run_with("read v && ./absent", "ttt --bots hard,mine").status, 1);
}

Test(fairness, a_file_that_the_script_itself_misses_is_its_own_crash)
{
    program_result run = run_with("echo 'No such file: mine.sh.txt' >&2; exit 1",
                                  "ttt --bots mine,hard --seeds 1..2");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "mine  crash                2\n");
}
