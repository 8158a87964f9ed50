/* Coordinates, positions, ships and moves. */
#include "harbour.h"

#include <limits.h>
#include <string.h>

Test(coordinates, compare_add_and_print)
{
    char text[32];
    cr_assert(bs_coord_equal(bs_coord_add((bs_coord){1, 2}, (bs_coord){3, -5}), (bs_coord){4, -3}));
    cr_assert_not(bs_coord_equal((bs_coord){1, 2}, (bs_coord){1, 3}));
    cr_assert_not(bs_coord_equal((bs_coord){1, 2}, (bs_coord){0, 2}));
    cr_assert_eq(bs_coord_add((bs_coord){INT_MAX, 0}, (bs_coord){1, 0}).x, INT_MIN);
    cr_assert_eq(bs_coord_text((bs_coord){1, 2}, text, sizeof text), 6);
    cr_assert_str_eq(text, "(1, 2)");
    cr_assert_eq(bs_coord_text((bs_coord){-1, 20}, NULL, 0), 8);
}

Test(coordinates, the_letter_is_the_column_and_the_number_the_row)
{
    char name[8];
    for (int x = 0; x < BS_MAX_SIDE; x++) {
        for (int y = 0; y < BS_MAX_SIDE; y++) {
            bs_coord_name((bs_coord){x, y}, name, sizeof name);
            cr_assert_str_eq(name, formatted("%c%d", 'A' + x, y));
            cr_assert(bs_coord_equal(at(name), (bs_coord){x, y}));
        }
    }
    cr_assert(bs_coord_equal(at("b3"), (bs_coord){1, 3}));
    cr_assert(bs_coord_equal(at(" B 3 "), (bs_coord){1, 3}));
    cr_assert_eq(bs_coord_name((bs_coord){26, 0}, name, sizeof name), 0);
    cr_assert_eq(bs_coord_name((bs_coord){0, -1}, name, sizeof name), 0);
    cr_assert_str_empty(name);
}

Test(coordinates, a_bad_name_is_refused_and_sets_nothing)
{
    const char *const bad[] = {"", "B", "3", "3B", "BB3", "B3x", "B-1", "B1 2", "É3", "[3", "@3"};
    bs_coord cell = {7, 7};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_status(bs_coord_parse(bad[i], &cell), GAMES_ERR_SYNTAX);
    assert_status(bs_coord_parse("A26", &cell), GAMES_ERR_OFF_BOARD);
    assert_status(bs_coord_parse("A99999999999999999999999", &cell), GAMES_ERR_OFF_BOARD);
    assert_status(bs_coord_parse(NULL, &cell), GAMES_ERR_ARGUMENT);
    assert_status(bs_coord_parse("A0", NULL), GAMES_ERR_ARGUMENT);
    cr_assert(bs_coord_equal(cell, (bs_coord){7, 7}));
}

Test(position, lists_its_cells_from_the_first)
{
    bs_coord cells[6] = {{0}};
    cr_assert_eq(bs_position_cells(across("B2", 4), cells, 6), 4);
    for (int i = 0; i < 4; i++)
        cr_assert(bs_coord_equal(cells[i], (bs_coord){1 + i, 2}));
    cr_assert_eq(bs_position_cells(down("F4", 6), cells, 5), 6);
    cr_assert(bs_coord_equal(cells[5], (bs_coord){0, 0}));
    bs_position_cells(down("F4", 6), cells, 6);
    cr_assert(bs_coord_equal(cells[5], (bs_coord){5, 9}));
    cr_assert_eq(bs_position_cells(down("A0", 0), cells, 6), 0);
    cr_assert_eq(bs_position_cells(down("A0", 27), NULL, 0), 0);
    cr_assert_eq(bs_position_cells((bs_position){2, {0, 0}, (bs_orientation)2}, cells, 6), 0);
}

Test(ship, loses_one_life_a_hit_and_never_goes_below_zero)
{
    bs_ship ship;
    assert_status(bs_ship_init(&ship, "Dinghy", 2), GAMES_OK);
    cr_assert_str_eq(ship.name, "Dinghy");
    const int lives[] = {2, 1, 0, 0};
    for (int i = 0; i < 4; i++, bs_ship_hit(&ship)) {
        cr_assert_eq(ship.life, lives[i]);
        cr_assert_eq(bs_ship_is_sunk(&ship), lives[i] == 0);
    }
    cr_assert_eq(ship.length, 2);
}

Test(ship, needs_a_length_and_a_name_within_the_limits)
{
    bs_ship ship;
    assert_status(bs_ship_init(&ship, formatted("%064d", 0), 26), GAMES_OK);
    assert_status(bs_ship_init(&ship, formatted("%065d", 0), 1), GAMES_ERR_NAME_TOO_LONG);
    assert_status(bs_ship_init(&ship, "\xff", 1), GAMES_ERR_ENCODING);
    assert_status(bs_ship_init(&ship, NULL, 0), GAMES_ERR_ARGUMENT);
    assert_status(bs_ship_init(&ship, NULL, 27), GAMES_ERR_ARGUMENT);
    assert_status(bs_ship_init(NULL, NULL, 1), GAMES_ERR_ARGUMENT);
    cr_assert(ship.length == 26 && strlen(ship.name) == 64);
    bs_ship_hit(NULL);
    cr_assert_not(bs_ship_is_sunk(NULL));
}

Test(move, every_action_has_one_value_and_one_name_on_any_grid)
{
    games_state *small = state_from_spec(SMALL_MATCH, 0);
    games_state *standard = state_from_spec("battleship", 0);
    int moves = 0;
    for (games_action action = -5; action < 5000; action++) {
        bs_move move;
        games_action parsed;
        const char *name = move_name(small, action);
        if (bs_move_from_action(action, &move) != GAMES_OK) {
            cr_assert_str_empty(name);
            assert_status(games_state_check(standard, action), GAMES_ERR_NOT_A_MOVE);
            continue;
        }
        moves++;
        cr_assert_eq(bs_move_to_action(move), action);
        assert_status(games_action_parse(standard, name, &parsed), GAMES_OK);
        cr_assert_eq(parsed, action);
    }
    cr_assert_eq(moves, 3 * 26 * 26 + 1);
    games_state_free(small);
    games_state_free(standard);
}

Test(move, names_ignore_case_and_spaces_but_nothing_else)
{
    games_state *state = state_from_spec("battleship", 0);
    const char *const good[][2] = {{"PLACE  b 3   V", "place B3 v"},
                                   {"place a0 h", "place A0 h"},
                                   {" Clear ", "clear"},
                                   {"c 12", "C12"},
                                   {"p1", "P1"}};
    games_action action;
    for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
        assert_status(games_action_parse(state, good[i][0], &action), GAMES_OK);
        cr_assert_str_eq(move_name(state, action), good[i][1]);
    }
    const char *const bad[] = {"",         "place", "place A0", "place A0 x", "place A0 h h",
                               "clear A0", "A0 h"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_status(games_action_parse(state, bad[i], &action), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_action_parse(state, "place A26 h", &action), GAMES_ERR_OFF_BOARD);
    games_state_free(state);
}
