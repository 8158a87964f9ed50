/* The pauses before the computer's moves. Here one lasts longer than a test waits. */
#include "terminal.h"

#include <signal.h>

#define SLOW "--pace 60000 --seed 1"

Test(pace, the_computer_waits_and_the_command_to_resume_keeps_the_pace)
{
    terminal on = start_on_terminal("games-ttt --seats normal " SLOW, 80);
    expect(&on, "Moves played: 0");
    type(&on, "\003");
    assert_contains(expect(&on, "--resume"), "games-ttt --pace 60000 --resume");
    cr_assert_eq(finish(&on), 128 + SIGINT);
    assert_lacks(on.shown, "Moves played: 1");
}

Test(pace, enter_or_space_skips_to_the_next_question_and_answers_nothing)
{
    static const char *const keys[] = {"\n", " "};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        terminal on = start_on_terminal("games-bang " SLOW, 80);
        expect(&on, "Enter or Space skips ahead.");
        expect(&on, "Your hand");
        type_during_pause(&on, keys[i]);
        expect(&on, "\n> ");
        type(&on, "hint\n");
        assert_lacks(expect(&on, "Hint: "), "Type a number");
        hang_up(&on);
    }
}

Test(pace, the_pauses_are_back_after_a_question)
{
    terminal on = start_on_terminal("games-ttt --vs computer " SLOW, 80);
    type(&on, "11\n");
    expect(&on, "You mark");
    type_during_pause(&on, " ");
    expect(&on, "Moves played: 2");
    type(&on, "01\n");
    expect(&on, "You mark");
    type_during_pause(&on, "\003");
    assert_lacks(expect(&on, "The game is saved."), "Computer marks");
    finish(&on);
}

Test(pace, an_answer_that_is_typed_ahead_skips_too_and_stays_whole)
{
    terminal on = start_on_terminal("games-ttt --seats normal,human " SLOW, 80);
    type_during_pause(&on, "save my game\n");
    expect(&on, "Saved to my game.");
    hang_up(&on);
}

Test(pace, the_end_of_input_during_a_pause_saves_the_game)
{
    terminal on = start_on_terminal("games-ttt --seats normal,human " SLOW, 80);
    type_during_pause(&on, "\004");
    expect(&on, "The game is saved.");
    cr_assert_eq(finish(&on), 1);
}

Test(pace, zero_and_a_pipe_never_wait)
{
    terminal on = start_on_terminal("games-bang --seats normal --pace 0 --seed 1", 80);
    expect(&on, "Winner");
    cr_assert_eq(finish(&on), 0);
    assert_contains(run_command("timeout 50 games-ttt --seats hard " SLOW, "").out, "It is a draw");
    assert_contains(run_command("games-ttt --pace 60001", "").err, "from 0 to 60000");
}
