/* Battleship's bots, over whole games on all sorts of grids. */
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdio.h>

enum { MOVE_CAP = 3000 };

static const char *const levels[] = {"normal", "hard", "hard(simulations=3)"};

static const char *const odd_games[] = {
    "width=1,height=1,fleet=1",
    "width=1,height=26,fleet=9;4;1",
    "width=26,height=1,fleet=26",
    "width=3,height=3,fleet=1;1;1;1;1;1;1;1;1",
    "width=4,height=4,fleet=2;2;2;2;2;2;2;2",
    "width=5,height=5,fleet=1;2;2;3;3;4;5;5",
    "width=5,height=3,fleet=3;2;1,repeats=true",
    "width=8,height=8,fleet=2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2;2",
    "width=26,height=26,fleet=26;13;2;1",
    "width=5,height=5,fleet=1;1;1;1;1;1;1;1;1,touching=false",
    "width=7,height=5,fleet=1;2;2;3;3;7,touching=false,again=true",
    "width=26,height=1,fleet=9;1;14,touching=false",
    "width=5,height=3,fleet=3;2;1,repeats=true,again=true",
};

static games_action choice_of(games_bot *bot, const games_state *state, uint64_t seed)
{
    games_action action = GAMES_NO_ACTION;
    assert_status(games_bot_choose(bot, state, seed * MOVE_CAP + games_state_moves(state), &action),
                  GAMES_OK);
    return action;
}

static bool repeats_a_shot(const games_state *state, games_action action)
{
    int seat = games_state_to_move(state);
    int target = games_state_players(state) - 1 - seat;
    bs_move move;
    assert_status(bs_move_from_action(action, &move), GAMES_OK);
    return move.verb == BS_SHOOT && bs_game_cell(bs_game_from_const_state(state), seat, target,
                                                 move.cell) != BS_MARK_UNKNOWN;
}

/* Returns the length of the game, and frees it. */
static size_t play_to_the_end(const char *level, games_state *state, uint64_t seed)
{
    games_bot *bot = games_bot_new(level, NULL);
    while (games_state_to_move(state) != GAMES_NOBODY) {
        cr_assert_lt(games_state_moves(state), MOVE_CAP);
        games_action action = choice_of(bot, state, seed);
        cr_assert_not(repeats_a_shot(state, action));
        assert_status(games_state_apply(state, action), GAMES_OK);
    }
    size_t moves = games_state_moves(state);
    games_state_free(state);
    games_bot_free(bot);
    return moves;
}

static games_state *odd_game(int players, const char *options)
{
    char spec[256];
    snprintf(spec, sizeof spec, "battleship(players=%d,%s)", players, options);
    return state_from_spec(spec, 1);
}

Test(bs_bots, finish_odd_games_without_shooting_a_cell_twice)
{
    for (size_t game = 0; game < sizeof odd_games / sizeof *odd_games; game++)
        for (size_t level = 0; level < sizeof levels / sizeof *levels; level++)
            for (int players = 1; players <= 2; players++)
                play_to_the_end(levels[level], odd_game(players, odd_games[game]), game);
}

Test(bs_bots, finish_the_largest_game)
{
    const char *options = "width=26,height=26,fleet=20;19;18;17;16;15;14;13;12;11;10;9;8;7;6;5;"
                          "4;4;4;4;3;3;3;3;2;2;2;2;1;1;1;1";
    play_to_the_end("normal", odd_game(2, options), 1);
    play_to_the_end("hard(simulations=500)", odd_game(1, options), 1);
}

Test(bs_bots, get_out_of_a_dead_end_when_placing)
{
    games_state *state = state_from_spec("battleship(width=3,height=3,fleet=1;1;3;3)", 0);
    play_move(state, "place B1 h");
    play_move(state, "place A0 h");
    play_to_the_end("normal", state, 1);
}

/* The moves that a bot takes to get both fleets placed. It frees the game. */
static size_t moves_to_place(const char *level, games_state *state, uint64_t seed)
{
    games_bot *bot = games_bot_new(level, NULL);
    while (bs_game_next_ship(bs_game_from_state(state)) != BS_NO_SHIP &&
           games_state_moves(state) < MOVE_CAP)
        assert_ok(games_state_apply(state, choice_of(bot, state, seed)));
    size_t moves = games_state_moves(state);
    games_state_free(state);
    games_bot_free(bot);
    return moves;
}

static const char *const crowded_games[] = {
    "fleet=4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4",
    ("width=26,height=26,fleet=20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;20;"
     "20;20;20;20;20;20;20;20;20;20"),
    "width=9,height=9,fleet=1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1,touching=false",
};

Test(bs_bots, place_a_crowded_fleet_in_few_moves)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        const char *options = crowded_games[seed % 3];
        cr_assert_lt(moves_to_place("normal", odd_game(2, options), seed), 100);
        cr_assert_lt(moves_to_place("random", odd_game(2, options), seed), 400);
    }
}

/* A layout to fall back on would be one that the other seat knows. */
Test(bs_bots, still_place_at_random_after_many_fresh_starts)
{
    games_state *state = state_from_spec("battleship(width=3,height=3,fleet=2;3;3;1)", 0);
    games_bot *bot = games_bot_new("normal", NULL);
    for (int start = 0; start < 100; start++) {
        play_move(state, "place A1 h");
        play_move(state, "place C0 v");
        play_move(state, "clear");
    }
    int others = 0;
    for (uint64_t seed = 1; seed < 8; seed++)
        others += choice_of(bot, state, seed) != choice_of(bot, state, 0);
    cr_assert_gt(others, 0);
    games_bot_free(bot);
    cr_assert_eq(moves_to_place("normal", state, 0), 308);
}

/* The short ship is within three cells of an end in 120 of the 462 layouts, or 26%. Placing it
 * without a thought for the long one would give 23%. */
Test(bs_bots, place_a_roomy_fleet_with_every_layout_equally_likely)
{
    enum { DRAWS = 12000 };
    games_state *state = state_from_spec("battleship(width=26,height=1,fleet=1;5)", 0);
    games_bot *bot = games_bot_new("hard", NULL);
    int near_an_end = 0;
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        bs_move move;
        assert_ok(bs_move_from_action(choice_of(bot, state, seed), &move));
        near_an_end += move.cell.x < 3 || move.cell.x > 22;
    }
    cr_assert_float_eq((double)near_an_end / DRAWS, 120.0 / 462, 0.015);
    games_bot_free(bot);
    games_state_free(state);
}

static void assert_blind_to_secrets(const char *level, const char *spec, uint64_t seed)
{
    games_state *state = state_from_spec(spec, seed);
    games_state *other = games_state_clone(state, NULL);
    games_bot *bot = games_bot_new(level, NULL);
    int other_worlds = 0;
    for (int seat; (seat = games_state_to_move(state)) != GAMES_NOBODY;) {
        assert_ok(games_state_copy(other, state));
        assert_status(games_state_resample(other, seat, games_state_moves(state)), GAMES_OK);
        other_worlds += !games_state_equal(other, state);
        games_action action = choice_of(bot, state, seed);
        cr_assert_eq(choice_of(bot, other, seed), action);
        assert_status(games_state_apply(state, action), GAMES_OK);
    }
    cr_assert_gt(other_worlds, 0);
    games_bot_free(bot);
    games_state_free(other);
    games_state_free(state);
}

Test(bs_bots, choose_the_same_after_resampling)
{
    for (size_t level = 0; level < sizeof levels / sizeof *levels; level++) {
        for (uint64_t seed = 0; seed < 4; seed++) {
            assert_blind_to_secrets(levels[level], "battleship", seed);
            assert_blind_to_secrets(levels[level], "battleship(players=1,width=5,height=5)", seed);
            assert_blind_to_secrets(levels[level], "battleship(touching=false,again=true)", seed);
        }
    }
}

static bool lies_beside_a_wreck(const bs_grid *grid, bs_coord cell)
{
    for (int near = 0; near < 9; near++) {
        bs_ship ship;
        int index =
            bs_grid_ship_at(grid, bs_coord_add(cell, (bs_coord){near % 3 - 1, near / 3 - 1}));
        if (bs_grid_ship(grid, index, &ship, NULL) == GAMES_OK && bs_ship_is_sunk(&ship))
            return true;
    }
    return false;
}

static int shots_beside_wrecks(const char *level, const char *options)
{
    games_bot *bot = games_bot_new(level, NULL);
    int count = 0;
    for (uint64_t seed = 0; seed < 25; seed++) {
        games_state *state = state_from_spec(options, seed);
        const bs_grid *grid = bs_game_grid(bs_game_from_state(state), GAMES_EVERYTHING, 0);
        while (games_state_to_move(state) != GAMES_NOBODY) {
            bs_move move;
            assert_ok(bs_move_from_action(choice_of(bot, state, seed), &move));
            count += lies_beside_a_wreck(grid, move.cell);
            assert_ok(bs_game_apply(bs_game_from_state(state), move, NULL));
        }
        games_state_free(state);
    }
    games_bot_free(bot);
    return count;
}

Test(bs_bots, never_shoot_beside_a_wreck_unless_ships_may_touch)
{
    const char *ten_ships = "battleship(players=1,fleet=4;3;3;2;2;2;1;1;1;1,touching=false)";
    for (size_t level = 0; level < sizeof levels / sizeof *levels; level++) {
        cr_assert_eq(shots_beside_wrecks(levels[level], "battleship(players=1,touching=false)"), 0);
        cr_assert_eq(shots_beside_wrecks(levels[level], ten_ships), 0);
        cr_assert_gt(shots_beside_wrecks(levels[level], "battleship(players=1)"), 0);
    }
}

static double mean_shots(const char *level)
{
    enum { GAMES = 200 };
    size_t shots = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++)
        shots += play_to_the_end(level, state_from_spec("battleship(players=1)", seed), seed);
    return (double)shots / GAMES;
}

/* Random shots need about 95. Each bound leaves room for four standard errors. */
Test(bs_bots, sink_a_fleet_sooner_at_each_level)
{
    double normal = mean_shots("normal");
    cr_assert_lt(normal, 53);
    cr_assert_lt(mean_shots("hard"), normal - 3);
}
