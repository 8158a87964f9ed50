/* What games-battleship does on a terminal alone. */
#include "terminal.h"

#include <string.h>

/* The first two rows of the last drawing of a solo game, as letters and dots. */
static const char *rows_after(const char *ships, const char *shots)
{
    scratch_file("input", shots, strlen(shots));
    terminal on = start_on_terminal(formatted("games-battleship --size 6x3 %s <input", ships), 80);
    finish(&on);
    const char *row = NULL;
    for (const char *next = on.shown; (next = strstr(next, "| 0 |")) != NULL; next++)
        row = next;
    cr_assert_not_null(row);
    char *cells = formatted("....../......");
    for (int y = 0; y < 2; y++, row = strstr(row, "| 1 |"))
        for (int x = 0; x < 6; x++)
            cells[7 * y + x] = row[6 + 4 * x] != ' ' ? row[6 + 4 * x] : '.';
    return cells;
}

static terminal in_a_match(const char *opponent)
{
    return start_on_terminal(
        formatted("games-battleship --vs %s --size 6x3 --fleet 3,1 --seed 1 --pace 0", opponent),
        80);
}

Test(battleship_terminal, a_shots_result_comes_before_the_grid)
{
    terminal on = start_on_terminal("games-battleship --size 5x3 --ship A0:2:h", 80);
    expect(&on, "Enter coordinates");
    type(&on, "A0\nB0\n");
    assert_lacks(expect(&on, "You hit a ship."), "+---");
    expect(&on, "| 0 | H |");
    assert_lacks(expect(&on, "You sunk a ship."), "X");
    expect(&on, "| 0 | X | X |");
    expect(&on, "You have won in 2 turns.");
    cr_assert_eq(finish(&on), 0);

    on = in_a_match("computer");
    type(&on, "random\nA0\n");
    expect(&on, "Enter coordinates");
    assert_lacks(expect(&on, "You shoot at A0"), "+---");
    assert_lacks(expect(&on, "Computer shoots at"), "+---");
    hang_up(&on);
}

Test(battleship_terminal, a_sunk_ship_is_marked_as_far_as_the_shots_tell_where_it_lay)
{
    const char *in_line = "--ship A0:2:h --ship C0:2:h --ship F2:1:h";
    cr_assert_str_eq(rows_after(in_line, "E0\nC0\nB0\nA0\n"), "XXH.M./......");
    /* From the shots alone, the ship that B0 sank may lie on A0 or on C0. */
    cr_assert_str_eq(rows_after(in_line, "A0\nC0\nB0\n"), "HXH.../......");
    cr_assert_str_eq(rows_after(in_line, "A0\nC0\nB0\nD0\n"), "XXXX../......");
    const char *corner = "--ship A0:2:h --ship A1:2:v --ship F2:1:h";
    cr_assert_str_eq(rows_after(corner, "A1\nB0\nA0\n"), "XH..../H.....");
    cr_assert_str_eq(rows_after(corner, "A1\nB0\nA0\nA2\n"), "XX..../X.....");
}

Test(battleship_terminal, against_the_computer_a_cell_shot_again_costs_a_turn_only_after_a_yes)
{
    terminal on = in_a_match("computer");
    type(&on, "random\nA0\nA0\n\nA0\nno\nsave before\nA0\nyes\nsave after\n");
    const char *shown = expect(&on, "Saved to after.");
    cr_assert_eq(
        occurrences(shown, "That cell has been shot already.\nSpend your turn on it? [y/N]"), 3);
    cr_assert_eq(occurrences(shown, "You shoot at A0"), 2);
    cr_assert_eq(
        occurrences(formatted("%.*s", (int)(strstr(shown, "Saved to before") - shown), shown),
                    "Computer shoots"),
        1);
    hang_up(&on);
}

#define LAST_LOOK "hide this with Enter"

static void change_hands(terminal *on)
{
    type(on, "\n");
    expect(on, "Press Enter when ready");
    type(on, "\n");
}

Test(battleship_terminal, each_of_two_people_can_take_back_their_last_ship)
{
    terminal on = in_a_match("human");
    type(&on, "A0 h\nF2 h\n");
    assert_contains(expect(&on, LAST_LOOK), "| 2 |   |   |   |   |   | S |");
    type(&on, "undo\nF1 h\n");
    expect(&on, "Move taken back.");
    assert_lacks(expect(&on, LAST_LOOK), "Pass the terminal");
    change_hands(&on);
    type(&on, "A2 h\nE0 h\nannuler\nundo\nB2 h\nF0 h\nsave game\n");
    const char *shown = expect(&on, "Saved to game.");
    assert_lacks(shown, "| 0 | S |");
    assert_lacks(shown, "| 1 |   |   |   |   |   | S |");
    assert_contains(run_command("cat game", "").out,
                    "moves\nplace A0 h\nplace F1 h\nplace B2 h\nplace F0 h\n");

    change_hands(&on);
    type(&on, "A0\n");
    assert_lacks(expect(&on, "Pass the terminal to Player 2"), LAST_LOOK);
    hang_up(&on);
}

Test(battleship_terminal, the_last_look_does_nothing_for_the_next_player)
{
    terminal on = in_a_match("human");
    type(&on, "A0 h\nF2 h\nA1 h\nrandom\nhint\nshow\nsave game\n");
    expect(&on, "No hint until the next player");
    assert_contains(expect(&on, "Saved to game."), "| 0 | S | S | S |");
    cr_assert_eq(occurrences(run_command("cat game", "").out, "place"), 2);
    hang_up(&on);

    on = start_on_terminal("games-battleship --resume game", 80);
    assert_lacks(expect(&on, "Pass the terminal to Player 2"), "| S |");
    hang_up(&on);
}

Test(battleship_terminal, once_a_fleet_is_hidden_undo_neither_moves_nor_shows_it)
{
    terminal on = in_a_match("human");
    type(&on, "A0 h\nF2 h\n\n");
    expect(&on, "Press Enter when ready");
    type(&on, "undo\n");
    assert_lacks(expect(&on, "There is no move to take back."), "| S |");
    assert_lacks(expect(&on, "Press Enter when ready"), "| S |");
    type(&on, "\nundo\n");
    assert_lacks(expect(&on, "There is no move to take back."), "| S |");
    hang_up(&on);
}

Test(battleship_terminal, a_solo_game_and_a_pipe_ask_nothing)
{
    terminal on = start_on_terminal("games-battleship --size 5x3 --ship A0:2:h", 80);
    type(&on, "A0\nA0\nB0\n");
    assert_contains(expect(&on, "You have won in 3 turns."),
                    "You missed.\nThat cell has been shot already.");
    finish(&on);
    const char *out = run_command("games-battleship --vs computer", "random\nA0\nA0\nquit\n").out;
    cr_assert_eq(occurrences(out, "You shoot at A0"), 2);
}
