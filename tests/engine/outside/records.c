/* Records of games from outside. */
#include "race.h"

#include <string.h>

static games_error error_of(const char *text)
{
    games_error error;
    cr_assert_null(games_record_parse_among(own_games, text, strlen(text), &error));
    return error;
}

Test(records, keep_the_spec_the_version_and_the_seed)
{
    games_record *record = record_of("RACE(night=true, ground=wet)", "A1\nbet LOW 2\n");
    cr_assert_str_eq(record_text(record), "libgames 2\ngame race(players=2,ground=wet,night=true)\n"
                                          "version 3\nseed 1\nmoves\na1\nbet low 2\n");
    games_record_free(record);
}

Test(records, undo_chance_too)
{
    games_record *record = record_of("liars_dice", "bid 1 2\ncall\n");
    games_state *rolled = games_state_clone(games_record_state(record), NULL);
    games_action call = games_record_action(record, 1);
    assert_ok(games_record_undo(record, 1));
    cr_assert_not(games_state_equal(rolled, games_record_state(record)));
    assert_ok(games_record_apply(record, call));
    cr_assert(games_state_equal(rolled, games_record_state(record)));
    games_state_free(rolled);
    games_record_free(record);
}

Test(records, say_that_their_game_is_not_loaded)
{
    games_error error = record_error("libgames 2\ngame nim(heaps=1)\nversion 1\nmoves\n");
    assert_status(error.status, GAMES_ERR_UNKNOWN_NAME);
    cr_assert_str_eq(error.message, "The game 'nim' is not built in, and has not been loaded");
    cr_assert_eq(error.line, 2);
}

Test(records, of_another_version_say_so_whatever_their_options)
{
    games_error error = error_of("libgames 2\ngame race(laps=2)\nversion 2\nmoves\n");
    assert_status(error.status, GAMES_ERR_GAME_VERSION);
    cr_assert_str_eq(error.message,
                     "This is from version 2 of the game 'race', and version 3 is loaded");
    assert_contains(error_of("libgames 2\ngame race\nmoves\n").message, "such as 'version 3'");
    assert_contains(error_of("libgames 2\ngame race\nversion 0\nmoves\n").message, "not '0'");
    assert_contains(error_of("libgames 2\ngame race\nversion x\nmoves\n").message, "not 'x'");
    assert_status(error_of("libgames 2\ngame ttt\nversion 2\nmoves\n").status,
                  GAMES_ERR_GAME_VERSION);
}

Test(records, refuse_a_set_up_line_that_the_game_does_not_read)
{
    games_error error = error_of("libgames 2\ngame race\nversion 3\n\nlaps 2\nmoves\n");
    assert_contains(error.message, "no set-up line 'laps 2'");
    cr_assert_eq(error.line, 5);
}

Test(records, cannot_start_from_a_resampled_state)
{
    games_state *state = start_own("race", 1);
    games_error error;
    assert_ok(games_state_resample(state, 0, 2));
    cr_assert_null(games_record_new(state, &error));
    assert_status(error.status, GAMES_ERR_NOT_A_START);
    games_state_free(state);
}
