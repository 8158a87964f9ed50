/* What the arena writes destroys nothing, and is whole however the run ends. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

static void assert_refused(const char *command, const char *cause)
{
    program_result run = run_command(command, "");
    cr_assert_eq(run.status, 1, "%s", command);
    assert_contains(run.err, cause);
}

Test(outputs, an_old_csv_file_is_replaced_only_by_force)
{
    const char *first = output_of("games-arena ttt --seeds 1..3 --csv rows >/dev/null; cat rows");
    assert_refused("games-arena ttt --seeds 4 --csv rows --records saved", "rows: the file exists");
    cr_assert_str_eq(output_of("cat rows; test ! -e saved/4.txt"), first);
    cr_assert_str_eq(output_of("games-arena ttt --seeds 4 --csv rows --force >/dev/null; cat rows"),
                     output_of("games-arena ttt --seeds 4 --csv -"));
}

Test(outputs, an_old_record_is_replaced_only_by_force)
{
    output_of(
        "mkdir saved; for f in 9 09 9-3 10-normal-vs-random; do echo kept >saved/$f.txt; done");
    assert_refused("games-arena ttt --seeds 1..9 --records saved --csv rows", "saved/9.txt: the");
    const char *pairs = "games-arena ttt --round-robin --bots random,normal --records saved";
    assert_refused(formatted("%s --seeds 1..10", pairs),
                   "saved/10-normal-vs-random.txt: the file exists");
    cr_assert_str_eq(output_of("test ! -e rows && ls -A saved | wc -l"), "4\n");
    output_of(formatted("%s --seeds 9; games-arena ttt --seeds 8 --records saved", pairs));
    cr_assert_str_eq(output_of("games-arena ttt --seeds 9 --records saved --force >/dev/null; "
                               "games-replay saved/9.txt >/dev/null && grep -l kept saved/*"),
                     "saved/09.txt\nsaved/10-normal-vs-random.txt\nsaved/9-3.txt\n");
}

Test(outputs, a_record_that_appears_during_the_run_is_spared)
{
    assert_refused("games-arena ttt --seeds 1 --records saved --bots late,random --program "
                   "'late=echo kept >saved/1.txt; games-bot'",
                   "saved/1.txt: File exists");
    cr_assert_str_eq(output_of("ls -A saved; cat saved/1.txt"), "1.txt\nkept\n");
}

Test(outputs, an_input_is_never_replaced)
{
    static const char *const cases[][2] = {
        {"bang --deck deck --csv deck", "(--deck)"},
        {"bang --deck deck --csv link", "(--deck)"},
        {"bang --deck - --csv ./deck <deck", "(--deck)"},
        {"hangman --dict 1.txt --records .", "(--dict)"},
        {"hangman --dict words.dic --csv words.aff", "(--dict)"},
        {"ttt --program 'a=cat \"my bot\"' --bots a --csv 'my bot'", "(--program)"},
        {"ttt --program 'a=cat<deck' --bots a --csv deck", "(--program)"},
        {"ttt --records saved --csv saved/../saved/2.txt", "--records writes that file too"}};
    const char *sums = "cksum deck 1.txt words.aff 'my bot'";
    const char *before = output_of(
        formatted("printf 'kind,rank,suit,count\\nbang,2,C,60\\n' >deck; ln -s deck link; "
                  "echo lantern | tee 1.txt words.dic >'my bot'; echo SET UTF-8 "
                  ">words.aff; %s",
                  sums));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(formatted("games-arena --force --seeds 1..2 %s", cases[i][0]), cases[i][1]);
    cr_assert_str_eq(output_of(sums), before);
}

Test(outputs, streams_and_empty_files_need_no_force)
{
    const char *run = "games-arena ttt --seeds 1..3 --csv";
    const char *rows = output_of(formatted("%s -", run));
    const char *report = output_of(formatted("%s /dev/null", run));
    cr_assert_str_eq(output_of(formatted(": >empty; %s empty >/dev/null; cat empty", run)), rows);
    cr_assert_str_eq(output_of(formatted("mkfifo pipe; %s pipe >/dev/null & cat pipe", run)), rows);
    cr_assert_str_eq(output_of(formatted("{ echo old; %s /dev/stdout; } >log; cat log", run)),
                     formatted("old\n%s%s", rows, report));
}

Test(outputs, a_forced_csv_file_is_kept_until_there_is_a_row)
{
    assert_refused("echo kept >rows; mkdir saved; ln -s /dev/full saved/1.txt; "
                   "games-arena ttt --records saved --csv rows --force",
                   "saved/1.txt: No space left");
    cr_assert_str_eq(output_of("cat rows"), "kept\n");
}

/* The game of seed 3 never ends, since its record is a pipe that nobody reads. */
static const char *rows_kept(const char *signal, int jobs, int finished)
{
    return run_command(formatted("rm -rf saved; : >rows; mkdir saved; mkfifo saved/3.txt; "
                                 "games-arena ttt --seeds 1..200 --jobs %d --records saved --csv "
                                 "rows & for i in $(seq 400); do test $(wc -l <rows) -gt %d && "
                                 "break; sleep 0.05; done; kill -%s $!; wait $!; echo $?; "
                                 "games-arena --summary rows | grep -o '^[0-9]* games'",
                                 jobs, finished, signal),
                       "")
        .out;
}

Test(outputs, a_killed_run_keeps_every_finished_game_however_slow_another_is)
{
    cr_assert_str_eq(rows_kept("KILL", 1, 2), "137\n2 games\n");
    cr_assert_str_eq(rows_kept("KILL", 2, 199), "137\n199 games\n");
    cr_assert_str_eq(rows_kept("TERM", 2, 199), "143\n199 games\n");
    cr_assert_str_eq(rows_kept("HUP", 2, 199), "129\n199 games\n");
}

Test(outputs, a_game_that_hangs_stalls_no_other_job)
{
    cr_assert_str_eq(
        run_command("mkfifo rows; games-arena ttt --seeds 1..70001 --jobs 2 --csv rows --max-moves "
                    "1 --program 'slow=mkdir tried || { mkdir once && sleep 600; }; games-bot "
                    "random' --bots slow,"
                    "random --move-time 600000 & timeout 100 head -n 70001 rows | wc -l; kill $!",
                    "")
            .out,
        "70001\n");
}

/* A limit on the size of files cuts a write short as a full disk does. */
Test(outputs, a_full_disk_leaves_no_part_of_a_record_or_a_row)
{
    assert_refused("ulimit -f 1; games-arena bang --jobs 2 --records saved", "File too large");
    output_of("for f in $(ls -A saved); do games-replay --json saved/$f | grep -q over.:true || "
              "exit 1; done");
    assert_refused("echo kept >saved/1.txt; ulimit -f 1; games-arena battleship --records saved "
                   "--seeds 1 --bots random --force",
                   "saved/1.txt: File too large");
    cr_assert_str_eq(output_of("cat saved/1.txt"), "kept\n");
    assert_refused("ulimit -f 1; games-arena ttt --csv rows", "rows: File too large\n");
    assert_contains(output_of("games-arena --summary rows"), " games, ");
    cr_assert_str_eq(output_of("tail -c 1 rows"), "\n");
}
