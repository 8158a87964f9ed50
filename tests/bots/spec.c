/* Making a bot, and what every bot does alike. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

Test(bot, a_bad_spec_gets_its_cause)
{
    static const char *const cases[][2] = {
        {"expert", "known: random, normal, hard, search"},
        {"hard(seconds=1)", "known: simulations"},
        {"normal(simulations=5)", "known: none"},
        {"hard(simulations=0)", "from 1 to 10000000"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        cr_assert_null(games_bot_new(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

Test(bot, random_spreads_its_choices_evenly)
{
    games_bot *bot = games_bot_new("random", NULL);
    games_state *state = state_from_spec("ttt", 0);
    int times[9] = {0};
    for (uint64_t seed = 0; seed < 9000; seed++) {
        games_action action = 0;
        assert_ok(games_bot_choose(bot, state, seed, &action));
        times[action]++;
    }
    for (int cell = 0; cell < 9; cell++)
        cr_assert(times[cell] > 880 && times[cell] < 1120);
    games_state_free(state);
    games_bot_free(bot);
}

Test(bot, has_no_move_once_the_game_is_over)
{
    games_bot *bot = games_bot_new("hard", NULL);
    games_state *state = state_from_spec("ttt", 0);
    games_state_playout(state, 0, 9);
    games_action action = 77;
    assert_status(games_bot_choose(bot, state, 0, &action), GAMES_ERR_GAME_OVER);
    cr_assert_eq(action, 77);
    games_state_free(state);
    games_bot_free(bot);
}
