/* A run that goes on gives what one run would have given. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

#define ARENA "games-arena --program 'ann=sh bot' --program 'Léo=sh bot'"
#define CAPPED ARENA " --max-moves 12"

static void write_bot(void)
{
    scratch_file("bot", FIRST_MOVE_BOT, strlen(FIRST_MOVE_BOT));
}

TestSuite(resume, .init = write_bot);

static void assert_same_as_one_run(const char *game, const char *before, const char *after)
{
    output_of(formatted("rm -rf a b; mkdir a b; " CAPPED
                        " '%s' %s --salt 7 --csv a/rows --records a/games --resume",
                        game, before));
    const char *old = output_of("cat a/rows");
    const char *run = formatted(CAPPED " '%s' %s", game, after);
    cr_assert_str_eq(
        output_of(formatted("%s --csv a/rows --records a/games --resume --jobs 2", run)),
        output_of(formatted("%s --csv b/rows --records b/games --salt 7", run)), "%s", run);
    cr_assert_eq(strncmp(output_of("cat a/rows"), old, strlen(old)), 0);
    cr_assert_str_eq(output_of("sort a/rows; cksum a/games/*.txt | tr -d a"),
                     output_of("sort b/rows; cksum b/games/*.txt | sed 's| b/| /|' | tr -d a"),
                     "%s", run);
}

Test(resume, a_late_entrant_may_stand_anywhere)
{
    static const char *const games[] = {"ttt", "hangman", "bang"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        const char *before = "--round-robin --seeds 2..3 --bots ann,random";
        assert_same_as_one_run(games[i], before,
                               "--round-robin --seeds 1..4 --bots Léo,random,ann");
        assert_same_as_one_run(games[i], before,
                               "--round-robin --seeds 2..3 --bots ann,normal,random");
    }
}

Test(resume, more_seeds_keep_their_baseline)
{
    assert_same_as_one_run("bang", "--bots normal,ann --baseline Léo --seeds 1..2",
                           "--bots normal,ann --baseline Léo --seeds 1..5");
}

Test(resume, a_file_cut_at_any_byte_goes_on_and_its_records_do_not_block_it)
{
    const char *run =
        ARENA " ttt --bots Léo,random --seeds 1..2 --salt 7 --csv rows --records games";
    const char *report = output_of(run), *rows = output_of("cat rows");
    size_t last_row = (size_t)(strstr(rows, "\n2,") - rows);
    for (size_t size = 0; rows[size] != '\0'; size += size < last_row ? 19 : 1) {
        scratch_file("rows", rows, size);
        program_result resumed = run_command(formatted("%s --resume", run), "");
        cr_assert_str_eq(resumed.out, report, "%zu: %s", size, resumed.err);
        cr_assert_str_eq(file_contents(scratch_path("rows"), NULL), rows, "%zu", size);
    }
}

static void assert_refused(const char *arguments, const char *cause)
{
    const char *before = output_of("cksum rows; ls -R");
    program_result run = run_command(formatted(ARENA " --csv rows --resume %s", arguments), "");
    cr_assert_eq(run.status, 1, "%s", arguments);
    assert_contains(run.err, cause);
    cr_assert_str_eq(output_of("cksum rows; ls -R"), before);
}

Test(resume, another_run_is_refused_with_nothing_changed)
{
    static const char *const cases[][2] = {
        {"ttt --bots ann,random", "another game, hangman"},
        {"hangman --bots ann,random --max-moves 9",
         "max_moves=20000, and this run has max_moves=9"},
        {"hangman --bots ann,random --move-time 9", "another time for a move"},
        {"hangman --bots ann,random --every-word", "none, and this run has every_word=1"},
        {"hangman --bots ann,random --salt 8", "has the salt 7"},
        {"hangman --bots ann,random --round-robin", "without --round-robin"},
        {"hangman --bots ann --baseline hard", "without --baseline"},
        {"hangman --bots Léo,random", "other --bots"},
        {"hangman --bots Léo,ann,random", "would give ann another deal"}};
    output_of(ARENA " hangman --bots ann,random --seeds 1 --salt 7 --csv rows; printf 2,a >>rows");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(formatted("--records games --seeds 1..2 %s", cases[i][0]), cases[i][1]);
}

Test(resume, a_program_joins_an_unsalted_game_of_secrets_only_on_request)
{
    const char *league = "--round-robin --seeds 1 --bots random,normal";
    output_of(formatted("games-arena hangman %s --csv rows", league));
    assert_refused(formatted("hangman %s,ann", league), "add --salt 0");
    output_of(formatted(ARENA " hangman %s,ann --csv rows --resume --salt 0", league));
    output_of(formatted("games-arena ttt %s --csv open; " ARENA " ttt %s,ann --csv open --resume",
                        league, league));
}

Test(resume, a_saved_or_older_file_goes_on_or_is_refused)
{
    const char *run = "ttt --bots random,normal --seeds 1..6";
    const char *report = output_of(formatted("games-arena %s --salt 7", run));
    output_of("games-arena ttt --bots random,normal --seeds 1..3 --salt 7 --csv first");
    static const char *const fine[] = {"sed 's/$/\\r/'", "tr '\\n' '\\r'",
                                       "printf '\\357\\273\\277'; tr -d '\"'",
                                       "printf %s \"$(tr -d '\"')\"", "sed '1s/$/,note/; 3d'"};
    for (size_t i = 0; i < sizeof fine / sizeof *fine; i++)
        cr_assert_str_eq(
            output_of(
                formatted("(%s) <first >rows; games-arena %s --csv rows --resume", fine[i], run)),
            report, "%s", fine[i]);
    static const char *const bad[][2] = {{"tr , '\\t'", "not the arena's own"},
                                         {"sed 's/^/x,/'", "not the arena's own"},
                                         {"cut -d, -f1-14", "before version 1.2"},
                                         {"iconv -t UTF-16", "not text in UTF-8"},
                                         {"sed 's/,,,7,0,/,,,7E+14,0,/'", "lost its salt"},
                                         {"sed '2s/,,,7,0,/,,,8,0,/'", "several salts"},
                                         {"sed 2p", "seed 1 stands twice"}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        output_of(formatted("(%s) <first >rows", bad[i][0]));
        assert_refused(run, bad[i][1]);
    }
}

Test(resume, the_records_of_another_run_are_spared)
{
    static const char *const runs[][2] = {{"bang", "bang --salt 8"},
                                          {"ttt --salt 7", "ttt --salt 8"}};
    for (int i = 0; i < 2; i++) {
        output_of(formatted("games-arena %s --seeds 1 --csv rows --force; games-arena %s --seeds 2 "
                            "--records games --force",
                            runs[i][0], runs[i][1]));
        assert_refused(formatted("%s --seeds 1..2 --records games", runs[i][0]),
                       "games/2.txt: the file exists");
    }
    cr_assert_eq(
        run_command("games-arena ttt --seeds 2 --records games --csv new --resume", "").status, 1);
}

Test(resume, a_second_run_on_the_same_file_is_refused)
{
    static const char *const flags[] = {"--resume", "--force"};
    for (int i = 0; i < 2; i++) {
        const char *bot = formatted(
            "test -e rows || exit 0; games-arena ttt --csv rows %s 2>refusal; games-bot", flags[i]);
        output_of(formatted(
            "rm -f rows; games-arena ttt --program 'a=%s' --bots a,random --seeds 1..2 --csv rows",
            bot));
        assert_contains(output_of("cat refusal"), "rows: another run is writing");
        cr_assert_str_eq(output_of("grep -c . rows"), "3\n");
    }
}

Test(resume, a_row_names_its_record_from_the_folder_of_the_file)
{
    output_of(
        "mkdir out; games-arena ttt --round-robin --seeds 1 --csv out/rows --records 'a \"b' "
        "--bots 'random,hard(simulations=2)'; games-arena ttt --seeds 1 --csv rows --records =x");
    assert_contains(output_of("cat out/rows"), ",\"../a \"\"b/1-random-vs-hard_simulations_2_~");
    assert_contains(output_of("cat rows"), ",\"./=x/1.txt\",");
    assert_contains(output_of("cat a*/1-random*"), "player 1 \"hard(simulations=2)\"\n");
}

Test(resume, no_two_records_share_a_name_in_any_letter_case)
{
    output_of(
        "printf '%s games-bot\\n' a b a-vs-b b-vs-a é É >list; games-arena ttt --entrants list "
        "--round-robin --seeds 1 --max-moves 1 --records games");
    cr_assert_str_eq(output_of("ls games/*.txt | sed s/É/é/g | sort -u | grep -c ."), "30\n");
}

Test(resume, another_start_time_is_neither_resumed_nor_merged)
{
    const char *run = "games-arena ttt --program 'p=games-bot hard' --bots p,hard";
    output_of(formatted("%s --seeds 1 --csv a --start-time 5000; %s --seeds 2 --csv b", run, run));
    assert_contains(
        run_command(formatted("%s --seeds 1..2 --csv a --resume", run), "").err,
        "another --start-time: first_move_time=15000, and this run has first_move_time=20000");
    assert_contains(run_command("games-arena --summary a b", "").err, "another --start-time");
}

Test(resume, keeps_the_openings_and_gives_a_withdrawn_bot_another_chance)
{
    const char *run = "games-arena ttt --program 'p=sh bot' --bots p,hard --round-robin --salt 7 "
                      "--openings 2 --resume";
    output_of(
        formatted("echo 'read view; echo no' >bot; %s --seeds 1..52 --csv a --records a.d", run));
    write_bot();
    output_of(formatted("%s --seeds 1..54 --csv a --records a.d", run));
    cr_assert_str_eq(output_of("grep -c withdrawn a"), "4\n");
    output_of(formatted("%s --seeds 53..54 --csv b --records b.d", run));
    output_of("for each in b.d/*.txt; do grep -q '^opening 2' $each && cmp $each a.d/${each#*/} || "
              "exit 1; done");
}
