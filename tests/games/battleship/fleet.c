/* The random fleet. */
#include "harbour.h"

#include <math.h>

enum { WIDTH = 4, HEIGHT = 3, WAYS = 2 * WIDTH * HEIGHT, KEYS = WAYS * WAYS * WAYS };

static const int three_ships[] = {3, 2, 2};

static int key_of(const bs_grid *grid, int first_ship)
{
    int key = 0;
    bs_position where;
    for (int ship = first_ship; bs_grid_ship(grid, ship, NULL, &where) == GAMES_OK; ship++)
        key = key * WAYS + 2 * (where.first.y * WIDTH + where.first.x) + (int)where.orientation;
    return key;
}

static bool is_layout(const bs_grid *start, int key)
{
    bs_grid *grid = bs_grid_clone(start, NULL);
    bool legal = true;
    for (int ship = 2; ship >= 0; ship--, key /= WAYS) {
        int cell = key % WAYS / 2;
        bs_position where = {three_ships[ship], {cell % WIDTH, cell / WIDTH}, key % 2};
        legal &= bs_grid_put(grid, NULL, where) == GAMES_OK;
    }
    bs_grid_free(grid);
    return legal;
}

/* How many standard deviations the chi-square over all layouts lies from its mean. */
static double distance_from_uniform(const bs_grid *start, bool ship_by_ship)
{
    enum { DRAWS = 200000 };
    int *seen = scratch_memory(KEYS * sizeof *seen);
    int drawn = 0;
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        bs_grid *grid = bs_grid_clone(start, NULL);
        bool placed = true;
        for (int ship = 0; ship < (ship_by_ship ? 3 : 1); ship++)
            placed &= bs_grid_put_random(grid, three_ships + ship, ship_by_ship ? 1 : 3,
                                         3 * seed + (uint64_t)ship) == GAMES_OK;
        seen[key_of(grid, bs_grid_ship_count(start))] += placed;
        drawn += placed;
        bs_grid_free(grid);
    }
    double layouts = 0, squares = 0;
    for (int key = 0; key < KEYS; key++) {
        bool legal = is_layout(start, key);
        cr_assert_eq(seen[key] > 0, legal);
        layouts += legal;
        squares += (double)seen[key] * seen[key];
    }
    double chi_square = squares * layouts / drawn - drawn;
    return fabs(chi_square - (layouts - 1)) / sqrt(2 * (layouts - 1));
}

Test(random_fleet, is_uniform_where_placing_ship_by_ship_is_not)
{
    bs_grid *empty = bs_grid_new(WIDTH, HEIGHT, NULL);
    cr_assert_lt(distance_from_uniform(empty, false), 4);
    cr_assert_gt(distance_from_uniform(empty, true), 20);
    bs_grid_free(empty);
}

Test(random_fleet, is_uniform_beside_a_ship_that_is_already_down)
{
    bs_grid *start = bs_grid_new(WIDTH, HEIGHT, NULL);
    assert_ok(bs_grid_put(start, NULL, across("B1", 1)));
    cr_assert_lt(distance_from_uniform(start, false), 4);
    bs_grid_free(start);
}

/* What a fleet gets: `copies` of each length. The layout, if any, is checked cell by cell. */
static games_status status_of(int width, int height, const int *lengths, size_t count, int copies)
{
    int fleet[BS_MAX_SHIPS];
    size_t ships = count * (size_t)copies;
    int cells = 0;
    for (size_t i = 0; i < ships; i++)
        cells += fleet[i] = lengths[i % count];
    bs_grid *grid = bs_grid_new(width, height, NULL);
    games_status status = bs_grid_put_random(grid, fleet, ships, 1);
    int covered = 0;
    for (int cell = 0; cell < width * height; cell++)
        covered += bs_grid_has_ship(grid, (bs_coord){cell % width, cell / width});
    cr_assert_eq(covered, status == GAMES_OK ? cells : 0);
    cr_assert_eq(bs_grid_ship_count(grid), status == GAMES_OK ? (int)ships : 0);
    bs_grid_free(grid);
    return status;
}

Test(random_fleet, a_tight_one_is_found)
{
    assert_status(status_of(1, 1, (int[]){1}, 1, 1), GAMES_OK);
    assert_status(status_of(1, 17, (int[]){5, 4, 3, 3, 2}, 5, 1), GAMES_OK);
    assert_status(status_of(6, 3, (int[]){5, 4, 3, 3, 2}, 5, 1), GAMES_OK);
    assert_status(status_of(8, 8, (int[]){2}, 1, 32), GAMES_OK);
    assert_status(status_of(10, 10, (int[]){4}, 1, 24), GAMES_OK);
    assert_status(status_of(10, 10, (int[]){2, 3, 5}, 3, 10), GAMES_OK);
    assert_status(status_of(13, 13, (int[]){7}, 1, 24), GAMES_OK);
    assert_status(status_of(26, 26, (int[]){26}, 1, 26), GAMES_OK);
    assert_status(status_of(26, 26, (int[]){20}, 1, 32), GAMES_OK);
    const int needs_repair[] = {11, 17, 14, 11, 17, 9,  20, 4,  14, 2, 18, 20, 19, 19, 19, 15,
                                6,  21, 20, 12, 19, 11, 13, 19, 17, 2, 7,  17, 11, 7,  17, 13};
    assert_status(status_of(21, 21, needs_repair, 32, 1), GAMES_OK);
}

Test(random_fleet, one_that_cannot_fit_is_an_error_and_not_a_hang)
{
    assert_status(status_of(4, 4, (int[]){5, 4, 3, 3, 2}, 5, 1), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(status_of(4, 4, (int[]){5}, 1, 1), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(status_of(26, 26, (int[]){27}, 1, 1), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(status_of(5, 3, (int[]){4, 4, 4, 2, 1}, 5, 1), GAMES_OK);
    assert_status(status_of(5, 2, (int[]){3}, 1, 3), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(status_of(6, 6, (int[]){4}, 1, 9), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(status_of(26, 26, (int[]){21}, 1, 32), GAMES_ERR_FLEET_TOO_CROWDED);
    assert_status(status_of(4, 4, (int[]){0}, 1, 1), GAMES_ERR_ARGUMENT);
}

static void assert_deals(const char *spec, uint64_t seed, const char *ships)
{
    games_state *state = state_from_spec(spec, seed);
    games_record *record = games_record_new(state, NULL);
    assert_contains(record_text(record), ships);
    games_record_free(record);
    games_state_free(state);
}

Test(random_fleet, a_seed_gives_the_same_one_for_good)
{
    assert_deals("battleship(players=1)", 1,
                 "ship H3 v \"Carrier\"\nship F2 v \"Battleship\"\nship B6 v \"Cruiser\"\nship C1 "
                 "h \"Submarine\"\nship F1 h \"Destroyer\"\n");
    assert_deals("battleship(players=1,width=26,height=1,fleet=2;2;2;2;2;2;2;2;2;2;2;2;2)", 2,
                 "ship A0 h\nship C0 h\nship O0 h\nship E0 h\nship G0 h\nship I0 h\nship K0 "
                 "h\nship Q0 h\nship M0 h\nship S0 h\nship U0 h\nship W0 h\nship Y0 h\n");
    assert_deals("battleship(players=1,width=9,height=9,fleet=9;8;8;7;7;6;6;5;5;4;4;3;3;2;2;2)", 3,
                 "ship A0 v\nship B0 h\nship B1 v\nship C1 h\nship C2 h\nship C3 h\nship C4 "
                 "h\nship C5 h\nship C6 h\nship C7 h\nship C8 h\nship G7 h\nship G8 h\nship H5 "
                 "v\nship I3 v\nship I5 v\n");
}
