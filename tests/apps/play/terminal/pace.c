/* The pauses before the computer's moves. Here one lasts longer than a test waits. */
#include "terminal.h"

#include <poll.h>
#include <signal.h>
#include <string.h>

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

Test(pace, any_key_skips_to_the_next_question_and_answers_nothing)
{
    static const char *const keys[] = {"\n", " ", "x", "1", "é", "\033", "\033[A", "\177"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        terminal on = start_on_terminal("games-bang " SLOW, 80);
        expect(&on, "any key skips ahead.");
        expect(&on, "Your hand");
        type_during_pause(&on, keys[i]);
        expect(&on, "\n> ");
        type(&on, "hint\n");
        cr_assert_str_eq(expect(&on, "\n"), "hint\n");
        assert_lacks(expect(&on, "Hint: "), "> ");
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
    expect(&on, "row,col ?");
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

/* The computer has played the first move, and the person's question is still open. */
static void assert_nothing_played(terminal *on)
{
    expect(on, "row,col ?");
    type(on, "hint\n");
    expect(on, "Hint: ");
    assert_lacks(on->shown, "You mark");
    hang_up(on);
}

Test(pace, a_move_that_is_typed_during_a_pause_is_not_played)
{
    terminal on = start_on_terminal("games-ttt --seats normal,human " SLOW, 80);
    type_during_pause(&on, "\n01\n10\n");
    expect(&on, "typed before the question");
    expect(&on, "typed before the question");
    assert_nothing_played(&on);
}

Test(pace, the_end_of_a_line_that_was_begun_in_a_pause_is_no_answer)
{
    terminal on = start_on_terminal("games-ttt --seats normal,human " SLOW, 80);
    for (int i = 0; i < 20; i++) {
        type_during_pause(&on, "x");
        poll(NULL, 0, 50);
    }
    type(&on, "01\n");
    expect(&on, "typed before the question");
    assert_nothing_played(&on);
}

Test(pace, a_command_that_was_corrected_blind_is_dropped)
{
    terminal on = start_on_terminal("games-ttt --seats normal,human " SLOW, 80);
    type_during_pause(&on, "save gx\177ame\n");
    assert_lacks(expect(&on, "typed before the question"), "Saved");
    assert_nothing_played(&on);
}

Test(pace, what_comes_after_the_game_gets_no_key_and_a_terminal_as_it_was)
{
    terminal on = start_on_terminal(
        "sh -c 'games-ttt --seats normal " SLOW "; echo next; read line; echo \"<$line>\"'", 80);
    type_during_pause(&on, "one\n\033[A");
    expect(&on, "next\n");
    type(&on, "twx\177o\n");
    assert_contains(expect(&on, "<two>"), "twx");
    finish(&on);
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

Test(pace, a_review_shows_its_progress)
{
    const char *record = "libgames 2\ngame ttt\nmoves\n1,1\n0,1\n";
    scratch_file("game", record, strlen(record));
    terminal on = start_on_terminal("games-replay --evaluate game", 80);
    assert_contains(expect(&on, "Move 1, X"), "Reviewing move 2 of 2");
    cr_assert_eq(finish(&on), 0);
}
