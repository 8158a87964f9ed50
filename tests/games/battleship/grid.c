/* Putting ships on one grid, shooting at it and printing it. */
#include "harbour.h"

#include <limits.h>

static bs_grid *grid;

static void set_up(void)
{
    grid = bs_grid_new(5, 3, NULL);
    assert_status(bs_grid_put(grid, "Sloop", across("A0", 3)), GAMES_OK);
}

static void tear_down(void)
{
    bs_grid_free(grid);
}

TestSuite(grid, .init = set_up, .fini = tear_down);

static games_status refusal_to_put(const char *name, bs_position position)
{
    const char *before = grid_summary(grid);
    games_status status = bs_grid_put(grid, name, position);
    cr_assert_str_eq(grid_summary(grid), before);
    return status;
}

static void replace_grid(int width, int height)
{
    bs_grid_free(grid);
    grid = bs_grid_new(width, height, NULL);
    cr_assert_not_null(grid);
}

Test(grid, is_1x1_to_26x26)
{
    const int bad[][2] = {{0, 1}, {1, 0}, {27, 1}, {1, 27}, {-1, -1}};
    games_error error;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_assert_null(bs_grid_new(bad[i][0], bad[i][1], &error));
        assert_contains(error.message, "1x1 to 26x26");
    }
    replace_grid(1, 1);
    replace_grid(26, 26);
    assert_status(bs_grid_put(grid, NULL, down("Z0", 26)), GAMES_OK);
    assert_status(bs_grid_put(grid, NULL, across("A25", 25)), GAMES_OK);
    cr_assert_eq(bs_grid_ship_at(grid, at("Y25")), 1);
    cr_assert_eq(shoot(grid, "Z25"), BS_HIT);
}

Test(grid, contains_its_own_cells_only)
{
    cr_assert(bs_grid_width(grid) == 5 && bs_grid_height(grid) == 3);
    for (int x = -2; x < 40; x++)
        for (int y = -2; y < 40; y++)
            cr_assert_eq(bs_grid_contains(grid, (bs_coord){x, y}),
                         x >= 0 && x < 5 && y >= 0 && y < 3);
}

Test(grid, ships_may_touch_and_each_cell_knows_its_own)
{
    assert_status(bs_grid_put(grid, NULL, down("D0", 3)), GAMES_OK);
    assert_status(bs_grid_put(grid, NULL, across("A1", 2)), GAMES_OK);
    const char *const rows[] = {"0001.", "22.1.", "...1."};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 5; x++) {
            int ship = rows[y][x] == '.' ? BS_NO_SHIP : rows[y][x] - '0';
            cr_assert_eq(bs_grid_ship_at(grid, (bs_coord){x, y}), ship);
            cr_assert_eq(bs_grid_has_ship(grid, (bs_coord){x, y}), ship != BS_NO_SHIP);
        }
    }
    cr_assert_not(bs_grid_has_ship(grid, at("F0")));
    cr_assert_eq(bs_grid_ship_count(grid), 3);
}

Test(grid, a_bad_put_is_refused_whole)
{
    assert_status(refusal_to_put(NULL, across("C0", 3)), GAMES_ERR_SHIPS_OVERLAP);
    assert_status(refusal_to_put(NULL, down("B0", 2)), GAMES_ERR_SHIPS_OVERLAP);
    assert_status(refusal_to_put(NULL, across("D1", 3)), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_to_put(NULL, down("E1", 3)), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_to_put(NULL, down("E1", INT_MAX)), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_to_put(NULL, (bs_position){2, {-1, 1}, BS_ACROSS}), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_to_put(NULL, down("E1", 0)), GAMES_ERR_ARGUMENT);
    assert_status(refusal_to_put(NULL, (bs_position){1, {0, 1}, (bs_orientation)2}),
                  GAMES_ERR_ARGUMENT);
    assert_status(refusal_to_put(formatted("%065d", 0), down("E0", 1)), GAMES_ERR_NAME_TOO_LONG);
}

Test(grid, no_ship_is_put_after_the_first_shot)
{
    shoot(grid, "E2");
    assert_status(refusal_to_put(NULL, across("A1", 2)), GAMES_ERR_SHOOTING_BEGUN);
    assert_status(bs_grid_put_random(grid, (int[]){1}, 1, 0), GAMES_ERR_SHOOTING_BEGUN);
}

Test(grid, holds_32_ships_and_no_more)
{
    replace_grid(8, 8);
    for (int i = 0; i < BS_MAX_SHIPS; i++)
        assert_status(bs_grid_put(grid, NULL, (bs_position){1, {i % 8, i / 8}, BS_DOWN}), GAMES_OK);
    assert_status(refusal_to_put(NULL, down("H7", 1)), GAMES_ERR_TOO_MANY_SHIPS);
    assert_status(bs_grid_put_random(grid, (int[]){1}, 1, 0), GAMES_ERR_TOO_MANY_SHIPS);
}

Test(grid, a_shot_answers_missed_hit_or_sunk)
{
    cr_assert_eq(shoot(grid, "A1"), BS_MISSED);
    cr_assert_eq(shoot(grid, "C0"), BS_HIT);
    cr_assert_eq(shoot(grid, "A0"), BS_HIT);
    cr_assert(bs_grid_is_shot(grid, at("A1")) && !bs_grid_is_shot(grid, at("B0")));
    cr_assert_not(bs_grid_is_complete(grid));
    cr_assert_eq(shoot(grid, "B0"), BS_SUNK);
    cr_assert(bs_grid_is_complete(grid));
}

Test(grid, a_cell_shot_again_misses_costs_no_life_and_keeps_its_mark)
{
    const char *const cells[] = {"A1", "A0", "B0", "C0"};
    for (int i = 0; i < 4; i++) {
        shoot(grid, cells[i]);
        const char *before = grid_summary(grid);
        assert_contains(before, formatted("Sloop 0,0 0 %d/3", 3 - i));
        for (int again = 0; again <= i; again++)
            cr_assert_eq(shoot(grid, cells[again]), BS_MISSED);
        cr_assert_str_eq(grid_summary(grid), before);
        cr_assert_eq(bs_grid_is_complete(grid), i == 3);
    }
}

Test(grid, a_shot_off_the_grid_is_an_error_and_is_not_the_first_shot)
{
    games_error error;
    assert_status(bs_grid_shoot(grid, at("F0"), NULL), GAMES_ERR_OFF_BOARD);
    assert_status(bs_grid_shoot(grid, (bs_coord){0, -1}, NULL), GAMES_ERR_OFF_BOARD);
    cr_assert_null(bs_grid_after(grid, at("A3"), NULL, &error));
    assert_status(error.status, GAMES_ERR_OFF_BOARD);
    assert_status(bs_grid_put(grid, NULL, across("A1", 2)), GAMES_OK);
}

Test(grid, an_empty_one_is_complete)
{
    replace_grid(2, 2);
    cr_assert(bs_grid_is_complete(grid));
}

Test(grid, after_leaves_its_argument_alone)
{
    const char *before = grid_summary(grid);
    bs_result shot;
    bs_grid *next = bs_grid_after(grid, at("A0"), &shot, NULL);
    cr_assert_eq(shot, BS_HIT);
    cr_assert(bs_grid_is_shot(next, at("A0")));
    cr_assert_str_eq(grid_summary(grid), before);
    bs_grid_free(next);
}

Test(grid, the_printer_shows_ships_to_the_owner_alone)
{
    replace_grid(3, 3);
    assert_ok(bs_grid_put(grid, NULL, across("A0", 2)));
    shoot(grid, "A0");
    shoot(grid, "C2");
    const char *rule = "+---+---+---+---+\n";
    char text[512];
    for (int owner = 0; owner < 2; owner++) {
        bs_grid_text(grid, owner, text, sizeof text);
        cr_assert_str_eq(text, formatted("%s|   | A | B | C |\n%s| 0 | H | %c |   |\n%s"
                                         "| 1 |   |   |   |\n%s| 2 |   |   | M |\n%s",
                                         rule, rule, owner ? 'S' : ' ', rule, rule, rule));
    }
    replace_grid(1, 11);
    assert_contains(grid_summary(grid), "| 9 |   |\n+---+---+\n|10 |   |\n");
}

Test(grid, null_and_bad_indexes_get_an_answer)
{
    bs_coord cell = {0, 0};
    cr_assert(bs_grid_width(NULL) == 0 && bs_grid_height(NULL) == 0);
    cr_assert(!bs_grid_contains(NULL, cell) && !bs_grid_has_ship(NULL, cell));
    cr_assert(!bs_grid_is_shot(NULL, cell) && !bs_grid_is_complete(NULL));
    cr_assert_eq(bs_grid_ship_at(NULL, cell), BS_NO_SHIP);
    cr_assert_eq(bs_grid_text(NULL, true, NULL, 0), 0);
    cr_assert_null(bs_grid_clone(NULL, NULL));
    cr_assert_null(bs_grid_after(NULL, cell, NULL, NULL));
    assert_status(bs_grid_put(NULL, NULL, down("A0", 1)), GAMES_ERR_ARGUMENT);
    assert_status(bs_grid_put_random(NULL, NULL, 0, 0), GAMES_ERR_ARGUMENT);
    assert_status(bs_grid_put_random(grid, NULL, 1, 0), GAMES_ERR_ARGUMENT);
    assert_status(bs_grid_ship(grid, 1, NULL, NULL), GAMES_ERR_ARGUMENT);
    assert_status(bs_grid_ship(grid, -1, NULL, NULL), GAMES_ERR_ARGUMENT);
}
