/* Keys typed ahead never show the next person's secrets. */
#include "terminal.h"

#include <poll.h>

/* `help` is answered in turn, so by then any key that could end the hand-over has done so. */
static void assert_still_down(terminal *on, const char *question, const char *secret)
{
    assert_lacks(expect(on, question), secret);
    type(on, "help\n");
    assert_lacks(expect(on, "show the best moves"), secret);
    assert_lacks(expect(on, question), secret);
    type(on, "\n");
    expect(on, secret);
}

static terminal start_bang(const char *seats)
{
    terminal on = start_on_terminal(formatted("games-bang --seats %s --seed 1", seats), 80);
    type(&on, "\n\n");
    return on;
}

/* The first fleet is placed, and Enter will start the hand-over. */
static terminal start_battleship(void)
{
    terminal on = start_on_terminal("games-battleship --vs human", 80);
    type(&on, "random\n");
    expect(&on, "hide this with Enter");
    return on;
}

Test(hand_over, lines_typed_with_the_move_are_dropped)
{
    terminal on = start_battleship();
    type(&on, "\n\n\nrandom\nhalf a li");
    assert_still_down(&on, "Press Enter", "Your fleet");
    hang_up(&on);
}

Test(hand_over, a_second_press_just_after_it_starts_is_dropped)
{
    terminal on = start_battleship();
    type(&on, "\n");
    expect(&on, "Pass the terminal");
    poll(NULL, 0, 300);
    type(&on, "\n");
    assert_still_down(&on, "Press Enter", "Your fleet");
    hang_up(&on);
}

Test(hand_over, a_held_key_is_dropped_however_long_it_is_held)
{
    terminal on = start_battleship();
    type(&on, "\n");
    for (int i = 0; i < 30; i++) {
        poll(NULL, 0, 50);
        type(&on, "\n");
    }
    assert_still_down(&on, "Press Enter", "Your fleet");
    hang_up(&on);
}

Test(hand_over, keys_typed_before_the_start_or_while_bots_play_are_dropped)
{
    static const char *const seats[] = {"human,human,human,human",
                                        "hard,hard,hard,hard,human,human"};
    for (size_t i = 0; i < sizeof seats / sizeof *seats; i++) {
        terminal on = start_bang(seats[i]);
        assert_still_down(&on, "Press Enter", "here are your role");
        hang_up(&on);
    }
}

Test(hand_over, a_command_typed_ahead_is_obeyed_but_not_a_second_press_after_it)
{
    terminal on = start_battleship();
    type(&on, "\nsave game\n\n");
    expect(&on, "Saved to game.");
    expect(&on, "Press Enter");
    type(&on, "hint\n\n");
    assert_still_down(&on, "Press Enter", "Your fleet");
    hang_up(&on);
}

Test(hand_over, half_a_line_and_the_end_of_input_do_not_end_it)
{
    terminal on = start_battleship();
    type(&on, "\n");
    expect(&on, "Press Enter");
    type(&on, "x\004\004");
    assert_lacks(expect(&on, "The game is saved."), "Your fleet");
    cr_assert_eq(finish(&on), 1);
}
