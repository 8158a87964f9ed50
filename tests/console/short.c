/* The short examples. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

Test(any_game, plays_a_game_to_its_end_and_gives_the_reason_for_a_refusal)
{
    program_result run = run_command("any_game 'hangman(word=cab)'", "c\nc\na\nb\n");
    assert_contains(run.out, "That letter has been tried already");
    assert_contains(run.out, "Your score: 1\n");
}

Test(any_game, stops_at_the_end_of_input)
{
    assert_contains(run_command("any_game bang", "").out, "Your score: ");
}

Test(own_bot, wins_a_game_that_only_needs_finishing)
{
    cr_assert_str_eq(
        run_command("own_bot 'battleship(players=1,width=3,height=3,fleet=2)'", "").out,
        "My bot won 20 of 20 games.\n");
}
