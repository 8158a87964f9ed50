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
    report_of(noisy, "ttt --program 'other=echo other >&2; games-bot hard' --bots mine,other "
                     "--seeds 1 --records .");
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

Test(fairness, endless_errors_do_not_put_off_a_timeout)
{
    assert_contains(report_of("read v && yes >&2", "ttt --bots mine,hard --seeds 2 --records . "
                                                   "--move-time 100 --start-time 0"),
                    "First timeout");
}
