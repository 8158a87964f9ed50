/* What `hard` believes of the roles, and the games that it imagines. */
#include "choices.h"

#include <stdlib.h>

enum { ROLES = BANG_RENEGADE + 1, WORLDS = 1500 };

static double chances[BANG_MAX_PLAYERS][ROLES];

static void believe(const games_state *state, int viewer)
{
    char json[1024];
    games_bot *bot = games_bot_new("hard", NULL);
    cr_assert_lt(games_bot_beliefs(bot, state, viewer, 0, json, sizeof json), sizeof json);
    games_bot_free(bot);
    const char *next = json;
    for (int seat = 0; seat < games_state_players(state); seat++) {
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
            next = strstr(next, bang_role_name(role));
            cr_assert_not_null(next, "%s", json);
            chances[seat][role] = strtod(strchr(next++, ':') + 1, NULL);
        }
    }
}

static void check_beliefs(games_state *state, int viewer)
{
    const bang_game *game = bang_game_from_state(state);
    double counts[ROLES] = {0};
    believe(state, viewer);
    for (int seat = 0; seat < games_state_players(state); seat++) {
        bang_role seen = bang_game_role(game, viewer, seat);
        double total = 0;
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
            cr_assert(seen == BANG_NO_ROLE || chances[seat][role] == (role == seen));
            total += chances[seat][role];
            counts[role] += chances[seat][role];
        }
        cr_assert_float_eq(total, 1, 0.001);
        cr_assert_gt(chances[seat][bang_game_role(game, GAMES_EVERYTHING, seat)], 0);
    }
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        cr_assert_float_eq(counts[role], bang_game_role_count(game, role), 0.001);
}

Test(beliefs, fit_the_mix_of_roles_and_what_any_viewer_sees_to_the_end)
{
    const char *specs[] = {"bang(players=3)", "bang(players=4)", "bang(players=5,open=true)",
                           "bang(players=6)", "bang(players=7,dodge_city=true)"};
    games_bot *normal = games_bot_new("normal", NULL), *hard = games_bot_new("hard", NULL);
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        games_state *state = state_from_spec(specs[i], i);
        games_action move;
        for (int turn = 0; games_bot_choose(normal, state, 0, &move) == GAMES_OK; turn++) {
            assert_ok(games_state_apply(state, move));
            check_beliefs(state, turn % (games_state_players(state) + 1) - 1);
        }
        check_beliefs(state, GAMES_EVERYTHING);
        assert_ok(games_bot_imagine(hard, state, GAMES_NOBODY, 0));
        games_state_free(state);
    }
    games_bot_free(normal);
    games_bot_free(hard);
}

/* Adds each belief of the seat to move to the count of its tenth, and its error to theirs. */
static void tally_beliefs(games_state *state, double *counts, double *errors)
{
    believe(state, games_state_to_move(state));
    for (int seat = 0; seat < games_state_players(state); seat++) {
        bang_role truth = bang_game_role(bang_game_from_state(state), GAMES_EVERYTHING, seat);
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
            double chance = chances[seat][role];
            if (chance == 0 || chance == 1)
                continue;
            counts[(int)(10 * chance)]++;
            errors[(int)(10 * chance)] += chance - (role == truth);
        }
    }
}

Test(beliefs, about_normal_are_within_five_points_in_each_tenth)
{
    double counts[10] = {0}, errors[10] = {0};
    games_bot *normal = games_bot_new("normal", NULL);
    for (uint64_t seed = 0; seed < 1500; seed++) {
        games_state *state = state_from_spec("bang(players=5)", seed);
        games_action move;
        for (uint64_t i = seed; games_bot_choose(normal, state, 0, &move) == GAMES_OK; i++) {
            if (i % 16 == 0)
                tally_beliefs(state, counts, errors);
            assert_ok(games_state_apply(state, move));
        }
        games_state_free(state);
    }
    games_bot_free(normal);
    for (int i = 0; i < 10; i++)
        cr_expect_float_eq(errors[i] / counts[i], 0, 0.05, "%d: %g", i, errors[i] / counts[i]);
}

static void shoot_the_sheriff_twice(void)
{
    given("players 5", "turn 1 play", "seat 1 hand=bang:2C,bang:3C,beer:6H in_play=volcanic:10C",
          "draw missed:2S,bang:4C");
    play("play bang:2C 0", "play bang:3C 0");
}

Test(beliefs, whoever_shoots_the_sheriff_twice_is_no_deputy)
{
    shoot_the_sheriff_twice();
    believe(table_state(), 0);
    cr_assert_lt(chances[1][BANG_DEPUTY], 0.02);
    cr_assert_gt(chances[1][BANG_OUTLAW], 0.6);
}

Test(imagine, deals_each_role_as_often_as_it_is_believed)
{
    shoot_the_sheriff_twice();
    games_bot *bot = games_bot_new("hard", NULL);
    for (int viewer = GAMES_NOBODY; viewer <= 2; viewer++) {
        games_state *world = games_state_clone(table_state(), NULL);
        double shares[BANG_MAX_PLAYERS][ROLES] = {{0}};
        for (uint64_t seed = 0; seed < WORLDS; seed++) {
            assert_ok(games_bot_imagine(bot, world, viewer, seed));
            for (int seat = 0; seat < 5; seat++)
                shares[seat][bang_game_role(bang_game_from_state(world), GAMES_EVERYTHING, seat)] +=
                    1.0 / WORLDS;
        }
        cr_assert_str_eq(view_json(world, viewer), view_json(table_state(), viewer));
        cr_assert_lt(shares[1][BANG_DEPUTY], 0.02);
        believe(table_state(), viewer);
        for (int seat = 0; seat < 5; seat++)
            for (int role = BANG_SHERIFF; role < ROLES; role++)
                cr_assert_float_eq(shares[seat][role], chances[seat][role], 0.04);
        games_state_free(world);
    }
    games_bot_free(bot);
}
