/* Programs in the arena, and all that they can do wrong. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <games/state.h>

#include <string.h>
#include <unistd.h>

/* The script is the program `mine`. */
static const char *arena(const char *script, const char *arguments)
{
    scratch_file("mine.sh", script, strlen(script));
    program_result run =
        run_command(formatted("games-arena --program 'mine=sh mine.sh' %s", arguments), "");
    cr_assert_eq(run.status, strstr(arguments, "--check") && !strstr(run.out, "follows"), "%s: %s",
                 script, run.err);
    return run.out;
}

static const char *contents(const char *name)
{
    return file_contents(scratch_path(name), NULL);
}

Test(programs, each_seat_has_one_process_for_all_its_games)
{
    const char *script = "read -r first || exit; echo >>starts; { printf '%s\\n' \"$first\"; cat; "
                         "} | tee views.$$ | " FIRST_MOVE_BOT "; echo >>ends";
    assert_lacks(arena(script, "bang --bots mine,mine,normal --seeds 1..6 --max-moves 60"),
                 "forfeit");
    cr_assert_str_eq(contents("starts"), "\n\n");
    cr_assert_str_eq(contents("ends"), "\n\n");
    cr_assert_str_eq(run_command("grep -hc over.:true views.*", "").out, "6\n6\n");
}

Test(programs, an_answer_may_come_in_pieces_or_end_in_crlf)
{
    assert_lacks(arena(BOT_THAT("printf ' %s' \"$move\"; env printf '\\r'; env printf '\\n'"),
                       "ttt --bots mine --seeds 1..3"),
                 "forfeit");
}

Test(programs, each_fault_forfeits_the_game_and_the_next_has_a_new_process)
{
    static const char *const cases[][3] = {
        {"exit 3", "crash", "mine exited with status 3\n"},
        {"kill -KILL $$", "crash", "mine was killed by signal 9\n"},
        {"sleep 600 & exit", "crash", "mine exited with status 0\n"},
        {"exec sleep 600 >&-", "closed_pipe", "mine closed its output\n"},
        {"exec <&-; echo 1,1; sleep 600", "closed_pipe", "mine closed its input\n"},
        {"yes 1,1", "flood", "mine wrote more than one line: \"1,1\\n1,1\\n"},
        {"yes ''", "flood", "mine wrote over 65536 bytes of empty lines\n"},
        {"cat /dev/zero", "flood", "mine wrote a line of over 1024 bytes: \"\\x00\\x00"},
        {"echo 1,1; read v; echo 1,1; cat", "illegal_move", "\"1,1\": That cell is taken\n"},
        {"printf '1,1\\0\\n'; cat", "illegal_move", "mine answered \"1,1\\x00\": That is not"},
        {"printf '\\033[2J\\377%%n\\n'; cat", "illegal_move", "answered \"\\x1b[2J\\xff%n\""},
        {"echo 1,1; read v; exec <&-; echo Hi; echo 0,0", "illegal_move", "answered \"Hi\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *report = arena(formatted("read view || exit; %s", cases[i][0]),
                                   "ttt --bots mine,normal --seeds 2 --csv rows --records saved "
                                   "--force");
        assert_contains(report, formatted("First %s: seed 2, seat 0\n", cases[i][1]));
        assert_contains(report, cases[i][2]);
        assert_contains(report, "1 games, 0 drawn, 0 hit the move cap");
        assert_contains(report, "  Its view: {\"game\":\"ttt\"");
        assert_contains(contents("rows"), formatted(",1,0,,,,,\"ttt\",0,%s,", cases[i][1]));
        assert_contains(contents("saved/2.txt"), "\nforfeit 0 move ");
    }
    const char *once = "test -e failed || { read view && : >failed; exit; }; " FIRST_MOVE_BOT;
    assert_contains(arena(once, "ttt --bots mine,normal --seeds 1..5"),
                    "mine    crash                1\n");
}

Test(programs, a_program_that_never_reads_or_never_answers_runs_out_of_time)
{
    const char *report = arena(
        "sleep 600", "ttt --bots mine,normal --seeds 1..4 --jobs 2 --move-time 10 --start-time 20");
    assert_contains(report, "mine    timeout              4\n");
    assert_contains(report, "First timeout: seed 1, seat 1\n  mine did not answer within 30 ms\n");
    /* In one move it never plays, and the last views fill its pipe. */
    assert_contains(arena("read view && sleep 600",
                          "'bang(players=7)' --bots mine,random --max-moves 1 "
                          "--seeds 1..30 --move-time 10 --start-time 0"),
                    "30 games");
}

Test(programs, the_opponent_of_a_forfeit_is_told_that_it_won_and_may_refuse_that_view)
{
    const char *script = "while read -r v; do echo \"$v\" >>views; case $v in *over\\\":true*) "
                         "kill $$; sleep 600; esac; echo 1,1; done";
    const char *report = arena(script, "ttt --program bad=false --bots mine,bad --seeds 2..4");
    assert_lacks(report, "mine  crash");
    assert_contains(contents("views"), "\"to_move\":null,\"over\":true,\"winners\":[0],");
}

Test(programs, in_bang_normal_plays_a_forfeited_seat_on_but_wins_it_nothing)
{
    const char *columns = "--salt 5 --seeds 1..12 --csv - | cut -d, -f1,3,6";
    cr_assert_str_eq(arena("exit", formatted("bang --bots mine,normal %s", columns)),
                     arena("exit", formatted("bang --bots normal %s", columns)));
    const char *report =
        arena("exit", "bang --bots mine,normal --baseline mine --salt 5 --seeds 1..12");
    assert_contains(report, "mine              12         0    0.00%");
    assert_contains(report, "Forfeits in the baseline's games: 12\n");
}

Test(programs, no_process_is_left_however_the_run_ends)
{
    /* Two grandchildren that ignore signals, one with a new session and environment. */
    const char *script =
        "read view || exit; trap '' INT TERM HUP; sleep 600 & a=$!; env -i setsid sleep 600 & "
        "echo $$ $a $! >>pids; test -e stay && wait";
    const char *left = "for p in $(cat pids); do kill -0 $p 2>&- && echo $p; done";
    arena(script, "ttt --bots mine --seeds 1..3");
    cr_assert_str_eq(run_command(left, "").out, "");
    static const char *const endings[] = {"INT", "TERM", "KILL"};
    for (int i = 0; i < 3; i++) {
        /* The pipe to `cat` stays open while a supervisor lives. */
        program_result run = run_command(
            formatted(
                ": >pids; touch stay; sh -c '(until [ $(wc -l <pids) = 2 ]; do sleep 0.02; done; "
                "kill -%s $$) & exec env --default-signal games-arena ttt --program \"mine=sh "
                "mine.sh\" "
                "--bots mine --jobs 2 --move-time 600000 --csv -' %s; %s",
                endings[i], i == 2 ? "2>&1 | cat" : "", left),
            "");
        cr_assert(occurrences(contents("pids"), "\n") == 2 && occurrences(run.out, "\n") <= 1, "%s",
                  run.out);
    }
}

Test(programs, no_process_is_left_if_the_supervisors_are_killed_with_the_arena)
{
    if (access("/proc/self/environ", R_OK) != 0)
        cr_skip_test("a descendant that left its group is found on Linux alone");
    /* Each case: what the bot leaves running, and which of the supervisor's children die with it.
     */
    static const char *const cases[][2] = {{"setsid sleep 600", "grep -q games-arena"},
                                           {"env -i sleep 600", "grep -qv mine.sh"}};
    for (int i = 0; i < 2; i++) {
        const char *script = formatted(
            "read view || exit; trap '' INT TERM HUP IO; %s & echo $PPID $$ $! >pids; wait",
            cases[i][0]);
        scratch_file("mine.sh", script, strlen(script));
        /* The pipe to `cat` stays open while the bot or its child lives. */
        program_result run = run_command(
            formatted("rm -f pids; { games-arena ttt --program 'mine=sh mine.sh' --bots mine "
                      "--move-time 600000 & until test -s pids; do sleep 0.02; done; sleep 0.3; "
                      "read keeper rest <pids; all=\"$! $keeper\"; "
                      "for p in $(cat /proc/$keeper/task/$keeper/children); do "
                      "tr '\\0' ' ' </proc/$p/cmdline | %s && all=\"$all $p\"; done; "
                      "kill -STOP $all; kill -KILL $all; } 2>&1 | timeout 20 cat || "
                      "{ kill -KILL $(cut -d' ' -f2- pids); exit 1; }",
                      cases[i][1]),
            "");
        cr_assert_eq(run.status, 0, "%s", cases[i][0]);
    }
}

Test(programs, the_deals_are_salted_and_the_salt_repeats_them)
{
    const char *run = "hangman --bots mine --seeds 1..8 --csv";
    const char *report = arena(FIRST_MOVE_BOT, formatted("%s rows", run));
    const char *salt = strstr(report, "\nSalt ") + strlen("\nSalt ");
    salt = formatted("%.*s", (int)strcspn(salt, "\n"), salt);
    assert_contains(contents("rows"), formatted(",%s,0,", salt));
    cr_assert_str_eq(arena(FIRST_MOVE_BOT, formatted("%s - --salt %s --jobs 3 | sort", run, salt)),
                     output_of("sort rows"));
    cr_assert_str_eq(run_command("games-arena --summary rows", "").out, report);
    const char *words = formatted("%s - | cut -d, -f7", run);
    cr_assert_str_neq(arena(FIRST_MOVE_BOT, words), arena(FIRST_MOVE_BOT, words));
    assert_lacks(arena("", "hangman --seeds 1..8"), "Salt");
}

Test(programs, a_salt_shuffles_every_word)
{
    scratch_file("words", "banana\ncherry\ndamson\norange\npapaya\nquince\n", 42);
    const char *run = "'hangman(difficulty=easy)' --dict words --every-word --csv - --salt";
    const char *plain = arena("", formatted("%s 0 | cut -sd, -f7 | sed 1d", run));
    cr_assert_eq(occurrences(plain, "\n"), 6);
    cr_assert_str_neq(arena("", formatted("%s 1 | cut -d, -f7 | sed 1d", run)), plain);
    cr_assert_str_eq(arena("", formatted("%s 1 | cut -d, -f7 | sed 1d | sort", run)), plain);
}

Test(programs, check_says_what_a_program_does_wrong)
{
    static const char *const cases[][2] = {
        {FIRST_MOVE_BOT, "mine follows the protocol."},
        {"echo hello; cat", "That is a banner"},
        {BOT_THAT("echo I play $move"), "such as a greeting or a trace"},
        {"exit 1", "mine exited with status 1"},
        {BOT_THAT("echo $move") "; echo bye", "wrote \"bye\\n\" when no move was asked for"},
        {BOT_THAT("echo $move") "; exit 1", "It fails on a game's last view"},
        {BOT_THAT("echo $move") "; sleep 600", "When its input ends, it must exit."},
        {"while read -r v; do echo \"$v\"; case $v in *over?:true*) kill $$; esac; done "
         "| " BOT_THAT("echo $move"),
         "mine was killed"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(arena(cases[i][0], "--check mine ttt"), cases[i][1]);
    const char *verdicts = arena(FIRST_MOVE_BOT, "--check mine");
    for (size_t i = 0; games_default_spec(i) != NULL; i++)
        assert_contains(verdicts, formatted("%s: ok, ", games_default_spec(i)));
}

Test(programs, check_stops_at_a_command_that_cannot_be_run)
{
    static const char *const cases[][2] = {{"./absent", "status 127"},
                                           {"./plain", "status 126"},
                                           {"games-bot random; ./absent", "status 127"}};
    scratch_file("plain", "", 0);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run =
            run_command(formatted("games-arena --program 'mine=%s' --check mine", cases[i][0]), "");
        cr_assert(run.status == 1 && occurrences(run.err, cases[i][1]) == 1, "%s", run.err);
        assert_contains(run.err,
                        formatted("'%s', or one that it calls, could not be run\n", cases[i][0]));
        cr_assert_str_empty(run.out);
    }
}

Test(programs, check_tells_a_missing_flush_from_a_missing_newline_and_from_slowness)
{
    const char *check = "--check mine --move-time 1000 --start-time 0";
    assert_contains(arena(FIRST_MOVE_BOT " | sed ''", check), "does not flush");
    assert_contains(arena(BOT_THAT("printf $move"), check), "End each move with a newline.");
    assert_contains(arena("sleep 600", "--check mine --move-time 20 --start-time 0"), "too slow");
}
