/* The short examples. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <games/core.h>

#include <stdlib.h>
#include <string.h>

Test(any_game, plays_a_game_to_its_end_and_gives_the_reason_for_a_refusal)
{
    program_result run = run_command("any_game 'hangman(word=cab)'", "c\nc\na\nb\n");
    assert_contains(run.out, "That letter has been tried already");
    assert_contains(run.out, "Your score: 1\n");
}

Test(any_game, stops_at_the_end_of_input)
{
    assert_contains(run_command("any_game bang", "").out, "Your score: 0\n");
}

Test(short_programs, have_at_most_sixty_lines)
{
    static const char *const games[] = {"ttt", "hangman", "battleship", "bang"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        const char *path = formatted("%s/examples/short/%s.c", SOURCE_DIR, games[i]);
        cr_expect_leq(occurrences(file_contents(path, NULL), "\n"), 60, "%s", path);
    }
}

Test(short_programs, ttt_and_hangman_play_to_a_verdict)
{
    const char *out = run_command("short_ttt", "0,0\n0,0\n1,0\n0,1\n1,1\n0,2\n").out;
    assert_contains(out, games_status_message(GAMES_ERR_CELL_TAKEN));
    assert_contains(out, "X wins");
    assert_contains(run_command("short_hangman cab", "c\nz\na\nb\n").out, "You have won!");
}

Test(short_programs, battleship_plays_until_the_fleet_is_sunk)
{
    const char *shots = "";
    for (int cell = 0; cell < 49; cell++)
        shots = formatted("%s%c%d\n", shots, 'A' + cell % 7, cell / 7);
    const char *out = run_command("short_battleship", shots).out;
    cr_assert_eq(occurrences(out, "Sunk!"), 3);
    assert_contains(out, "The fleet went down in ");
}

Test(short_programs, bang_plays_a_whole_game_in_either_language)
{
    const char *firsts = "nonsense\n";
    for (int i = 0; i < 400; i++)
        firsts = formatted("%s1\n", firsts);
    assert_contains(run_command("short_bang en 3", firsts).out, "\nYou have ");
    assert_contains(run_command("short_bang fr 3", firsts).out, "\nVous avez ");
    assert_contains(run_command("short_bang xx", "").err, "Unknown language 'xx'");
}

static long own_bots_wins(const char *spec)
{
    const char *out = run_command(formatted("own_bot '%s'", spec), "").out;
    assert_contains(out, " of 20 games.\n");
    return strtol(out + strlen("My bot won "), NULL, 10);
}

/* Letters at random, or in order, win about one game in a hundred. */
Test(own_bot, wins_many_games_of_hangman_which_blind_play_loses)
{
    cr_assert_geq(own_bots_wins("hangman(difficulty=easy)"), 10);
}

/* A bot that looked at the word would win them all. */
Test(own_bot, cannot_see_the_secret)
{
    cr_assert_lt(own_bots_wins("hangman(word=q,tries=1)"), 10);
}

static program_result play_bot(const char *arguments, const char *input)
{
    if (strcmp(SANITIZERS, "none") != 0)
        cr_skip_test("Python cannot load a library that was built with a sanitizer");
    if (run_command("command -v python3", "").status != 0)
        cr_skip_test("python3 is not installed");
    return run_command(formatted("python3 '%s/examples/short/play_bot.py' "
                                 "--library '%s/../lib/libgames.so' %s",
                                 SOURCE_DIR, PROGRAM_DIR, arguments),
                       input);
}

Test(play_bot, plays_a_bot_to_the_end_and_keeps_its_secrets)
{
    /* Each ship fills its grid, so whoever shoots first wins. */
    program_result run =
        play_bot("'battleship(width=2,height=1,fleet=2)'", "place A0 h\nA0\nA0\nB0\n");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "Seat 1: a hidden move\n");
    assert_lacks(run.out, "Seat 1: place");
    cr_assert_eq(occurrences(run.out, "Seat 1: A0\n") + occurrences(run.out, "Seat 1: B0\n"), 1);
    assert_contains(run.out, games_status_message(GAMES_ERR_ALREADY_SHOT));
    assert_contains(run.out, "Your score: 1\n");
}

Test(play_bot, stops_at_the_end_of_input)
{
    program_result run = play_bot("", "1,1\n");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.err, "The input ended before the game did.\n");
}

Test(play_bot, names_what_it_cannot_find)
{
    assert_contains(play_bot("chess", "").err, "Unknown game 'chess'");
    assert_contains(play_bot("--level easy", "").err, "Unknown bot 'easy'");
    assert_contains(play_bot("--library ./absent.so", "").err, "Cannot load libgames");
}
