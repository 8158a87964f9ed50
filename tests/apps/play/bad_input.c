/* What every program does with control characters, and with input past its limits. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

/* They clear the screen, ring, rub out, start a command in 8 bits and reverse the text. */
static const char controls[] = "\033[2J\a\b\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xac";

static void assert_harmless(const char *text, const char *command)
{
    cr_assert_null(strpbrk(text, "\033\a\b\x7f\r"), "%s", command);
    cr_assert(strstr(text, "\xc2\x9b") == NULL && strstr(text, "\xe2\x80\xae") == NULL, "%s",
              command);
}

/* In the command, $C holds the control characters. */
static program_result run_harmlessly(const char *command, const char *input)
{
    program_result run = run_command(formatted("C='%s'; %s", controls, command), input);
    cr_assert_leq(run.status, 2, "%s", command);
    assert_harmless(run.out, command);
    assert_harmless(run.err, command);
    return run;
}

static const char *const programs[] = {"ttt", "hangman", "battleship", "bang", "replay", "arena"};
enum { PROGRAMS = sizeof programs / sizeof *programs, CONSOLES = 4 };

Test(control_characters, are_not_echoed_from_any_flag_that_help_lists)
{
    for (size_t i = 0; i < PROGRAMS; i++) {
        const char *program = formatted("games-%s", programs[i]);
        const char *operand = strcmp(programs[i], "arena") == 0 ? "ttt --seeds 1..2" : "";
        program_result run = run_harmlessly(
            formatted("for flag in $(%s --help | grep -o '^  --[a-z-]*') - -- ''; do "
                      "%s %s \"$flag${flag:+=}no/$C\" </dev/null; done; %s \"-$C\"",
                      program, program, operand, program),
            "");
        cr_assert_gt(occurrences(run.err, "?[2J"), 2, "%s", run.err);
    }
}

Test(control_characters, are_not_echoed_from_a_prompt)
{
    const char *input = formatted("%s\nhelp %s\nsave no/%s\nsave %s\nquit\n", controls, controls,
                                  controls, controls);
    for (size_t i = 0; i < CONSOLES; i++)
        cr_assert_eq(run_harmlessly(formatted("games-%s --seed 1", programs[i]), input).status,
                     strcmp(programs[i], "hangman") != 0); /* Its menu has no game to save. */
}

Test(control_characters, are_not_echoed_from_a_file_or_its_name)
{
    static const char *const commands[] = {"games-ttt --state <\"$C\"",
                                           "games-ttt --resume \"$C\"",
                                           "games-replay \"$C\"",
                                           "games-hangman --dict \"$C\" --difficulty easy",
                                           "games-bang --deck \"$C\"",
                                           "games-arena --summary \"$C\"",
                                           "games-arena hangman --dict \"$C\"",
                                           "games-hangman --dict \"$C\" --add \"$C\" garden"};
    scratch_file(controls, controls, strlen(controls));
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        cr_assert_lt(run_harmlessly(commands[i], "1\n").status, 2, "%s", commands[i]);
}

Test(control_characters, are_not_echoed_from_the_names_in_a_record)
{
    static const char *const games[][3] = {
        {"bang", "bang(open=true)\nname 0", "--seats random"},
        {"battleship", "battleship(players=1,fleet=2)\nship A0 h", "--seats normal"}};
    for (size_t i = 0; i < 2; i++) {
        char *record =
            formatted("libgames 2\ngame %s \"Zed\\r%s\"\nmoves\n", games[i][1], controls);
        scratch_file("saved", record, strlen(record));
        const char *resume = formatted("games-%s --resume saved %s", games[i][0], games[i][2]);
        assert_contains(run_harmlessly(resume, "").out, "Zed");
        assert_contains(run_harmlessly("games-replay --json saved", "").out, "Zed");
        cr_assert_eq(run_harmlessly("games-replay saved", "").status, 0);
    }
}

Test(control_characters, are_not_echoed_from_a_bot_in_the_tables_of_the_arena)
{
    program_result run =
        run_harmlessly("games-arena ttt --seeds 1..2 --bots \"$(printf 'random\\r,hard(\\r)')\" "
                       "--csv rows && cat rows && games-arena --summary rows",
                       "");
    cr_assert_eq(run.status, 0, "%s", run.err);
}

/* Two seconds of processor time tell a refusal from a loop, however busy the machine is. */
static program_result run_capped(int mebibytes, const char *command)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    __has_feature(address_sanitizer)
    cr_skip_test("A sanitizer needs more address space than any cap");
#endif
    return run_command(formatted("ulimit -v %d; ulimit -t 2; %s", mebibytes * 1024, command), "");
}

static void assert_refused(program_result run, const char *cause)
{
    cr_assert(run.status == 1 || run.status == 2, "status %d: %s", run.status, run.err);
    assert_contains(run.err, cause);
}

Test(limits, a_file_past_its_limit_is_refused_unread)
{
    static const char *const cases[][2] = {{"games-ttt --state <huge", "4 KiB"},
                                           {"games-bang --deck huge", "1 MiB"},
                                           {"games-replay huge", "16 MiB"},
                                           {"games-battleship --resume huge", "16 MiB"},
                                           {"games-hangman --dict huge --stats", "256 MiB"},
                                           {"games-hangman --dict huge --add garden", "256 MiB"},
                                           {"games-arena hangman --dict huge", "256 MiB"},
                                           {"games-arena --summary huge", "1024 MiB"}};
    run_command("truncate -s 2G huge", "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(run_capped(32, cases[i][0]), formatted("the limit is %s", cases[i][1]));
}

Test(limits, an_endless_stream_is_refused_at_the_limit)
{
    assert_refused(run_capped(32, "yes | games-ttt --state"), "the limit is 4 KiB");
    assert_refused(run_capped(32, "yes | games-bang --deck /dev/stdin"), "the limit is 1 MiB");
    assert_refused(run_capped(64, "yes | games-replay -"), "the limit is 16 MiB");
    assert_refused(run_capped(320, "games-hangman --stats --dict /dev/zero"), "limit is 256 MiB");
}

/* A record with 15 MB of `piece` between its two parts. */
static program_result replay_stuffed(const char *before, const char *piece, const char *after)
{
    run_command(formatted("(printf 'libgames 2\\n%s'; yes '%s' | tr -d '\\n' | head -c 15000000; "
                          "printf '%s\\nmoves\\n') >stuffed",
                          before, piece, after),
                "");
    return run_capped(64, "games-replay stuffed");
}

Test(limits, a_part_of_a_record_past_its_own_limit_is_refused)
{
    assert_refused(replay_stuffed("game bang\\nname 0 \"", "a", "\""), "64 bytes");
    assert_refused(replay_stuffed("game bang\\ndeck ordered ", "beer:10H,", ""), "240");
    assert_refused(replay_stuffed("game battleship(fleet=", "1;", "1)"), "1024 bytes");
    assert_refused(replay_stuffed("game hangman\\nword ", "a", ""), "32 letters");
    assert_refused(replay_stuffed("game ttt\\nboard ", "#", ""), "4096 bytes");
    assert_refused(replay_stuffed("game ttt\\nseed ", "9", ""), "18446744073709551615");
}

Test(limits, a_huge_line_at_a_prompt_or_in_a_dictionary_is_skipped)
{
    program_result run = run_capped(32, "(head -c 40000000 /dev/zero | tr '\\0' a; "
                                        "printf '\\nquit\\n') | games-ttt --quick");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "too long");
    run = run_capped(64, "(head -c 10000000 /dev/zero | tr '\\0' a; printf '\\ngarden\\n') >words; "
                         "games-hangman --dict words --stats");
    assert_contains(run.out, "words 1\n");
}
