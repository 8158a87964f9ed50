/* games-check, as an author runs it. */
#include "planted.h"

#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#define PLANTED_FILE "'" PROGRAM_DIR "/../tests/check/planted.so'"
#define NIM_FILE "'" PROGRAM_DIR "/nim.so'"

static program_result check_with(fault which, const char *flags)
{
    return run_command(
        formatted("ulimit -c 0; PLANTED=%d games-check %s " PLANTED_FILE, which, flags), "");
}

static const char *fault_of(fault which, const char *flags)
{
    program_result result = check_with(which, flags);
    cr_assert_eq(result.status, 1, "%s%s", result.out, result.err);
    return result.out;
}

Test(games_check, a_lawful_game_passes_with_each_spec_that_is_given)
{
    assert_contains(output_of("games-check " NIM_FILE), "nim: no fault found (specs: 5,");
    const char *out =
        output_of("games-check --playouts 3 --seed 7 " NIM_FILE " nim 'nim(heaps=9)'");
    cr_assert_eq(occurrences(out, "(specs: 1, games: 6,"), 2, "%s", out);
}

Test(games_check, the_report_of_a_fault_replays)
{
    const char *report = fault_of(VIEW_LEAKS, "--playouts 20");
    assert_contains(report, "leaks a secret");
    program_result replay = run_command("games-replay --game " PLANTED_FILE " -", report);
    cr_assert_eq(replay.status, 0, "%s", replay.err);
    assert_contains(replay.out, "Move 3,");
    assert_lacks(replay.out, "Move 4,");
}

Test(games_check, a_crash_a_hang_and_an_exit_are_told)
{
    const char *crash = fault_of(CRASH, "");
    assert_contains(crash, "# The game crashes (Abort");
    assert_contains(crash, "in `apply`, for the action ");
    assert_contains(crash, "\nmoves\n");
    assert_contains(fault_of(CRASH_IN_VIEW, ""), "in `view`.");
    assert_lacks(crash, "{NULL, NULL}");
    assert_contains(fault_of(CRASH_IN_WORDS, ""), "ends with {NULL, NULL}");
    assert_contains(fault_of(HANG, "--timeout 1"), "hangs, with no answer for 1 s, in `apply`");
    assert_contains(fault_of(EXIT, ""), "ends the process, with status 0, in `apply`");
}

Test(games_check, what_the_game_prints_stays_out_of_the_report)
{
    program_result result = check_with(CHATTER, "--playouts 1");
    cr_assert_eq(result.status, 0);
    assert_lacks(result.out, "chatter");
    assert_contains(result.err, "chatter");
}

static void is_refused(const char *arguments, int status, const char *words)
{
    program_result result = run_command(formatted("games-check %s", arguments), "");
    cr_assert_eq(result.status, status, "%s", result.err);
    cr_assert_str_eq(result.out, "");
    assert_contains(result.err, words);
}

Test(games_check, bad_input_is_named)
{
    scratch_file("notes.so", "notes", 5);
    is_refused("notes.so", 1, "notes.so: cannot load the game");
    is_refused(NIM_FILE " 'nim(heaps=0)'", 1, "nim(heaps=0): ");
    is_refused("", 2, "name a game's file");
    is_refused("--playouts 0 " NIM_FILE, 2, "playouts");
}
