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
        const char *path = formatted("%s/examples/%s.c", SOURCE_DIR, games[i]);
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
