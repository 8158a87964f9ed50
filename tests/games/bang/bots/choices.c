#include "choices.h"

enum { SEEDS = 3 };

const char *choice_of(const char *spec, uint64_t seed)
{
    games_bot *bot = games_bot_new(spec, NULL);
    games_action action = GAMES_NO_ACTION;
    games_status status = games_bot_choose(bot, table_state(), seed, &action);
    games_bot_free(bot);
    assert_status(status, GAMES_OK);
    return move_name(table_state(), action);
}

void expect_choice(const char *spec, const char *move)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const char *choice = choice_of(spec, seed);
        cr_assert_str_eq(choice, move, "%s chose '%s', not '%s'", spec, choice, move);
    }
}

void both_choose(const char *move)
{
    expect_choice("normal", move);
    expect_choice(QUICK_HARD, move);
}
