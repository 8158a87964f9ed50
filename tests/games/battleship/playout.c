/* The playout routine, against the plain loop over legal moves. */
#include "harbour.h"

#include "base/rng.h"

#include <math.h>

enum { MAX_LEGAL = 2 * BS_MAX_SIDE * BS_MAX_SIDE };

static const char *const specs[] = {
    "battleship(width=4,height=3,fleet=3;2;1)",
    "battleship(width=3,height=2,fleet=1;2;3)", /* Often needs `clear`. */
    "battleship(width=3,height=3,fleet=2;2,repeats=true)",
    "battleship(players=1,width=4,height=4,fleet=3;2)",
    "battleship(players=1,width=3,height=2,fleet=2,repeats=true)",
    "battleship(width=4,height=3,fleet=1;2;3,touching=false)", /* So does this. */
    "battleship(width=3,height=3,fleet=2;2,again=true)",
    "battleship(width=3,height=3,fleet=2;1,repeats=true,touching=false,again=true)",
    "battleship",
};
enum { SPECS = sizeof specs / sizeof *specs };

static bool is_one_legal_move_apart(const games_state *before, const games_state *after)
{
    games_action legal[MAX_LEGAL];
    games_state *trial = games_state_clone(before, NULL);
    bool found = false;
    for (size_t i = games_state_legal(before, legal, MAX_LEGAL); i > 0 && !found; i--) {
        assert_ok(games_state_copy(trial, before));
        assert_ok(games_state_apply(trial, legal[i - 1]));
        found = games_state_equal(trial, after);
    }
    games_state_free(trial);
    return found;
}

/* With one seed, a playout that is allowed one more move plays the same ones and one more. */
Test(playout, plays_legal_moves_only_and_stops_at_max_moves)
{
    for (uint64_t seed = 0; seed < (uint64_t)8 * SPECS; seed++) {
        games_state *start = state_from_spec(specs[seed % SPECS], seed);
        games_state_playout(start, ~seed, seed / SPECS * 2);
        games_state *before = games_state_clone(start, NULL);
        games_state *after = games_state_clone(start, NULL);
        cr_assert(games_state_playout(after, seed, 0) == 0 && games_state_equal(after, start));
        size_t moves = 0;
        while (games_state_to_move(before) != GAMES_NOBODY) {
            assert_ok(games_state_copy(after, start));
            moves++;
            cr_assert_eq(games_state_playout(after, seed, moves), moves);
            cr_assert(is_one_legal_move_apart(before, after));
            assert_ok(games_state_copy(before, after));
        }
        cr_assert_eq(games_state_playout(start, seed, SIZE_MAX), moves);
        cr_assert(games_state_equal(start, before));
        games_state_free(start);
        games_state_free(before);
        games_state_free(after);
    }
}

static void play_plainly(games_state *state, games_rng *rng)
{
    games_action legal[MAX_LEGAL];
    for (size_t count; (count = games_state_legal(state, legal, MAX_LEGAL)) > 0;)
        assert_ok(games_state_apply(state, legal[games_rng_below(rng, (uint32_t)count)]));
}

enum { LONGEST = 256, BINS = 2 * 32 * 32 };

static int outcome_and_length(const bs_game *game)
{
    size_t moves = games_state_moves(bs_game_as_const_state(game));
    return 2 * (int)(moves < LONGEST ? moves : LONGEST) + bs_game_winner(game);
}

static int place_of_a_ship(const bs_game *game)
{
    bs_position where;
    assert_ok(bs_grid_ship(bs_game_grid(game, 0, 0), bs_game_ship_count(game) - 1, NULL, &where));
    return 2 * (32 * where.first.y + where.first.x) + (int)where.orientation;
}

/* The two-sample chi-square, as standard deviations above its mean. */
static double distance_between(const int *a, const int *b)
{
    double chi_square = 0, bins = 0;
    for (int bin = 0; bin < BINS; bin++) {
        if (a[bin] + b[bin] > 0) {
            chi_square += pow(a[bin] - b[bin], 2) / (a[bin] + b[bin]);
            bins++;
        }
    }
    return (chi_square - bins) / sqrt(2 * bins);
}

Test(playout, has_the_outcomes_lengths_and_layouts_of_the_plain_loop)
{
    games_rng rng = {1};
    for (int spec = 0; spec < SPECS; spec++) {
        games_state *start = state_from_spec(specs[spec], 0);
        games_state *state = games_state_clone(start, NULL);
        int endings[2][BINS] = {{0}}, places[2][BINS] = {{0}};
        for (uint64_t seed = 0; seed < 40000; seed++) {
            assert_ok(games_state_copy(state, start));
            if (seed % 2 == 0)
                games_state_playout(state, seed, SIZE_MAX);
            else
                play_plainly(state, &rng);
            endings[seed % 2][outcome_and_length(bs_game_from_state(state))]++;
            places[seed % 2][place_of_a_ship(bs_game_from_state(state))]++;
        }
        cr_assert_lt(distance_between(endings[0], endings[1]), 4, "%s", specs[spec]);
        cr_assert_lt(distance_between(places[0], places[1]), 4, "%s", specs[spec]);
        games_state_free(start);
        games_state_free(state);
    }
}

Test(playout, gets_through_placing_a_crowded_fleet)
{
    const char *const crowded[] = {spec_of_equal_ships("width=10,height=10", 24, 4),
                                   spec_of_equal_ships("width=26,height=26", 32, 20),
                                   spec_of_equal_ships("width=9,height=9,touching=false", 25, 1)};
    for (uint64_t seed = 0; seed < 9; seed++) {
        games_state *state = state_from_spec(crowded[seed % 3], 0);
        games_state_playout(state, seed, 400);
        cr_assert_eq(bs_game_next_ship(bs_game_from_state(state)), BS_NO_SHIP);
        games_state_free(state);
    }
}
