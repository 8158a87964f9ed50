/* `touching=false` and `again=true`. */
#include "harbour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define AGAIN "battleship(width=4,height=3,fleet=2;1,repeats=true,again=true)"

Test(touching, a_side_or_a_corner_is_refused_and_a_gap_is_not)
{
    games_state *state = state_after("battleship(fleet=3;2,touching=false)", "place C2 h");
    assert_status(refusal_of(state, "place C1 v"), GAMES_ERR_SHIPS_OVERLAP);
    assert_status(refusal_of(state, "place C3 h"), GAMES_ERR_SHIPS_TOUCH);
    assert_status(refusal_of(state, "place A2 h"), GAMES_ERR_SHIPS_TOUCH);
    assert_status(refusal_of(state, "place B0 v"), GAMES_ERR_SHIPS_TOUCH);
    assert_status(refusal_of(state, "place F3 h"), GAMES_ERR_SHIPS_TOUCH);
    play_move(state, "place G2 h");
    games_state_free(state);
}

Test(touching, holds_in_the_corners_of_the_largest_grid)
{
    bs_grid *grid = empty_grid(26, 26, false);
    assert_ok(bs_grid_put(grid, NULL, down("Z0", 26)));
    assert_ok(bs_grid_put(grid, NULL, across("A25", 24)));
    assert_ok(bs_grid_put(grid, NULL, down("A0", 24)));
    assert_status(bs_grid_put(grid, NULL, across("Y0", 1)), GAMES_ERR_SHIPS_TOUCH);
    assert_status(bs_grid_put(grid, NULL, across("X24", 1)), GAMES_ERR_SHIPS_TOUCH);
    bs_game *solo = bs_game_new_solo(grid, false, NULL);
    assert_contains(view_json(bs_game_as_state(solo), 0), "\"touching\":false");
    bs_game_free(solo);
    bs_grid_free(grid);
}

Test(touching, a_ship_with_room_only_beside_another_leaves_clear)
{
    games_state *state =
        state_after("battleship(width=3,height=3,fleet=1;2,touching=false)", "place B1 h");
    cr_assert_eq(games_state_legal(state, NULL, 0), 1);
    play_move(state, "clear");
    games_state_free(state);
}

Test(touching, a_record_with_ships_that_touch_is_refused_at_its_line)
{
    games_error error = record_error("libgames 2\ngame battleship(players=1,fleet=2;1,"
                                     "touching=false)\nship A0 h\nship C1 h\nmoves\n");
    assert_status(error.status, GAMES_ERR_SHIPS_TOUCH);
    cr_assert_eq(error.line, 4);
}

/* The rule again, by distances, so that the counts below owe nothing to the library. */
static bool lie_apart(bs_position a, bs_position b)
{
    for (int i = 0; i < a.length; i++) {
        for (int k = 0; k < b.length; k++) {
            int x = a.first.x - b.first.x, y = a.first.y - b.first.y;
            *(a.orientation == BS_DOWN ? &y : &x) += i;
            *(b.orientation == BS_DOWN ? &y : &x) -= k;
            if (abs(x) <= 1 && abs(y) <= 1)
                return false;
        }
    }
    return true;
}

typedef struct census {
    int width, height, count;
    const int *lengths;
    bs_position ships[BS_MAX_SHIPS];
    bool *is_layout; /* By key. If NULL, the count stops at the first layout. */
} census;

static int count_layouts(census *of, int ship, int key)
{
    if (ship == of->count) {
        if (of->is_layout != NULL)
            of->is_layout[key] = true;
        return 1;
    }
    int layouts = 0, ways = 2 * of->width * of->height;
    for (int way = 0; way < ways && (layouts == 0 || of->is_layout != NULL); way++) {
        bs_position at = {of->lengths[ship], {way / 2 % of->width, way / 2 / of->width}, way % 2};
        bool fits = way % 2 == BS_DOWN ? at.first.y + at.length <= of->height
                                       : at.first.x + at.length <= of->width;
        for (int other = 0; fits && other < ship; other++)
            fits = lie_apart(at, of->ships[other]);
        of->ships[ship] = at;
        if (fits)
            layouts += count_layouts(of, ship + 1, of->is_layout != NULL ? key * ways + way : 0);
    }
    return layouts;
}

enum { WIDTH = 5, HEIGHT = 4, WAYS = 2 * WIDTH * HEIGHT, KEYS = WAYS * WAYS * WAYS };

/* How many standard deviations the chi-square over all layouts lies from its mean. */
static double distance_from_uniform(bool ship_by_ship)
{
    enum { DRAWS = 100000 };
    static const int lengths[] = {3, 2, 2};
    census all = {WIDTH, HEIGHT, 3, lengths, .is_layout = scratch_memory(KEYS * sizeof(bool))};
    double layouts = count_layouts(&all, 0, 0), squares = 0, drawn = 0;
    int *seen = scratch_memory(KEYS * sizeof *seen);
    bs_grid *empty = empty_grid(WIDTH, HEIGHT, false);
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        bs_grid *grid = bs_grid_clone(empty, NULL);
        for (int ship = 0; ship < (ship_by_ship ? 3 : 1); ship++)
            bs_grid_put_random(grid, lengths + ship, ship_by_ship ? 1 : 3,
                               3 * seed + (uint64_t)ship);
        int key = 0;
        bs_position at;
        for (int ship = 0; bs_grid_ship(grid, ship, NULL, &at) == GAMES_OK; ship++)
            key = key * WAYS + 2 * (at.first.y * WIDTH + at.first.x) + (int)at.orientation;
        seen[key] += bs_grid_ship_count(grid) == 3;
        bs_grid_free(grid);
    }
    bs_grid_free(empty);
    for (int key = 0; key < KEYS; key++) {
        if ((seen[key] > 0) != all.is_layout[key])
            cr_assert_fail("layout %d came %d times", key, seen[key]);
        drawn += seen[key];
        squares += (double)seen[key] * seen[key];
    }
    cr_assert(ship_by_ship || drawn == DRAWS);
    double chi_square = squares * layouts / drawn - drawn;
    cr_log_info("%.0f layouts, chi-square %.0f", layouts, chi_square);
    return fabs(chi_square - (layouts - 1)) / sqrt(2 * (layouts - 1));
}

Test(touching, the_random_fleet_is_uniform_over_a_full_count)
{
    cr_assert_lt(distance_from_uniform(false), 4);
    cr_assert_gt(distance_from_uniform(true), 20);
}

Test(touching, a_match_starts_just_when_its_fleet_has_a_layout)
{
    int refused = 0, fleets = 0;
    for (int code = 0; code < 4 * 4 * 4 * 4; code++) {
        int lengths[] = {1 + code / 64, 1 + code / 16 % 4, 1 + code / 4 % 4, 1 + code % 4};
        if (lengths[0] < lengths[1] || lengths[1] < lengths[2] || lengths[2] < lengths[3])
            continue;
        for (int size = 0; size < 9; size++, fleets++) {
            census any = {3 + size % 3, 3 + size / 3, 4, lengths, .is_layout = NULL};
            const char *spec =
                formatted("battleship(width=%d,height=%d,fleet=%d;%d;%d;%d,touching=false)",
                          any.width, any.height, lengths[0], lengths[1], lengths[2], lengths[3]);
            games_error error;
            games_state_free(games_state_new(spec, 0, &error));
            bool fits = count_layouts(&any, 0, 0) > 0;
            cr_assert_eq(error.status, fits ? GAMES_OK : GAMES_ERR_FLEET_TOO_BIG, "%s", spec);
            refused += !fits;
        }
    }
    cr_assert(refused > 0 && refused < fleets);
}

static games_status status_of(int width, int height, int length, int copies)
{
    int lengths[BS_MAX_SHIPS];
    for (int ship = 0; ship < copies; ship++)
        lengths[ship] = length;
    bs_grid *grid = empty_grid(width, height, false);
    games_status status = bs_grid_put_random(grid, lengths, (size_t)copies, 1);
    bs_position ships[BS_MAX_SHIPS];
    for (int ship = 0; bs_grid_ship(grid, ship, NULL, &ships[ship]) == GAMES_OK; ship++)
        for (int other = 0; other < ship; other++)
            cr_assert(lie_apart(ships[ship], ships[other]));
    bs_grid_free(grid);
    return status;
}

Test(touching, a_tight_fleet_is_found_and_one_ship_more_is_refused)
{
    static const int tight[][4] = {{9, 9, 1, 25}, {10, 10, 1, 25},  {11, 11, 2, 24},
                                   {9, 9, 4, 10}, {26, 26, 26, 13}, {26, 1, 2, 9}};
    for (size_t i = 0; i < sizeof tight / sizeof *tight; i++) {
        const int *fleet = tight[i];
        assert_ok(status_of(fleet[0], fleet[1], fleet[2], fleet[3]));
        cr_assert_neq(status_of(fleet[0], fleet[1], fleet[2], fleet[3] + 1), GAMES_OK);
    }
    assert_status(status_of(9, 9, 1, 26), GAMES_ERR_FLEET_TOO_BIG);
}

Test(again, a_hit_or_a_sinking_keeps_the_turn_and_a_miss_or_a_repeat_ends_it)
{
    static const struct {
        const char *shot;
        int next;
    } shots[] = {{"C1", 0}, {"C2", 0}, {"D0", 1}, {"A0", 1},
                 {"A0", 0}, {"C1", 1}, {"B0", 1}, {"D2", GAMES_NOBODY}};
    games_state *state = state_after(AGAIN, SMALL_FLEETS);
    for (size_t i = 0; i < sizeof shots / sizeof *shots; i++) {
        play_move(state, shots[i].shot);
        cr_assert_eq(games_state_to_move(state), shots[i].next, "after shot %zu", i);
    }
    const bs_game *game = bs_game_from_state(state);
    cr_assert_eq(bs_game_winner(game), 1);
    cr_assert(bs_game_shots_fired(game, 0) == 4 && bs_game_shots_fired(game, 1) == 4);
    games_state_free(state);
}

Test(again, each_shot_earned_is_told_but_none_after_the_last_ship)
{
    games_record *record =
        record_from_text("libgames 2\ngame " AGAIN "\nmoves\nplace A0 h\nplace D2 h\nplace C1 v\n"
                         "place A2 h\nC1\nC2\nA2\n");
    cr_assert_eq(bs_game_winner(bs_game_from_const_state(games_record_state(record))), 0);
    assert_contains(story_text(record, 0, NULL), "C1: a hit! You get another shot.\n");
    cr_assert_eq(occurrences(story_text(record, 1, NULL), "Player 1 gets another shot."), 2);
    cr_assert_eq(occurrences(story_text(record, 0, voice_of("fr")), "Vous rejouez."), 2);
    games_record_free(record);
}

Test(house_rules, show_in_the_spec_the_view_the_rules_and_the_key)
{
    static const char *const cases[][3] = {
        {"touching=false", "\"touching\":false", "may not touch"},
        {"again=true", "\"again\":true", "earns another"}};
    games_state *usual = state_from_spec("battleship(touching=true,again=false)", 0);
    for (size_t i = 0; i < 2; i++) {
        games_state *house = state_from_spec(formatted("battleship(%s)", cases[i][0]), 0);
        char rules[2][2048];
        games_state_rules(usual, NULL, rules[0], sizeof rules[0]);
        games_state_rules(house, NULL, rules[1], sizeof rules[1]);
        assert_lacks(rules[0], cases[i][2]);
        assert_contains(rules[1], cases[i][2]);
        assert_contains(view_json(house, 0), cases[i][0]);
        assert_contains(view_json(house, 0), cases[i][1]);
        cr_assert_neq(games_state_key(house, 0), games_state_key(usual, 0));
        games_state_free(house);
    }
    assert_contains(view_json(usual, 0), "touching=true,again=false)");
    games_state_free(usual);
}
