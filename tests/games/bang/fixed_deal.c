/* A deal with some roles or characters fixed. */
#include "games/bang/language/table.h"

Test(fixed_deal, keeps_what_is_fixed_and_deals_the_rest_as_the_rules_say)
{
    bang_setup *setup = bang_setup_new_from_spec("bang(players=5)", NULL);
    assert_ok(bang_setup_fix_role(setup, 1, BANG_RENEGADE));
    assert_ok(bang_setup_fix_character(setup, 2, BANG_SID_KETCHUM));
    unsigned sheriffs = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
        cr_assert_eq(bang_game_role(game, GAMES_EVERYTHING, 1), BANG_RENEGADE);
        cr_assert_eq(bang_game_role(game, 0, 1), BANG_NO_ROLE);
        int outlaws = 0;
        for (int seat = 0; seat < 5; seat++) {
            cr_assert_eq(bang_game_character(game, seat) == BANG_SID_KETCHUM, seat == 2);
            outlaws += bang_game_role(game, seat, seat) == BANG_OUTLAW;
            sheriffs |= (unsigned)(bang_game_role(game, seat, seat) == BANG_SHERIFF) << seat;
        }
        cr_assert_eq(outlaws, 2);
        games_record *record = games_record_new(bang_game_as_state(game), NULL);
        assert_contains(record_text(record),
                        "deal 1 role=renegade\ndeal 2 character=sid_ketchum\n");
        games_record *read = record_from_text(record_text(record));
        cr_assert(games_state_equal(games_record_state(read), bang_game_as_state(game)));
        games_record_free(read);
        games_record_free(record);
        bang_game_free(game);
    }
    cr_assert_eq(sheriffs, 0x1d);
    bang_setup_free(setup);
}

Test(fixed_deal, taken_back_leaves_the_seeds_own_deal)
{
    bang_setup *setup = bang_setup_new(4, NULL);
    assert_ok(bang_setup_fix_role(setup, 1, BANG_RENEGADE));
    assert_ok(bang_setup_fix_character(setup, 1, BANG_EL_GRINGO));
    assert_ok(bang_setup_fix_role(setup, 1, BANG_NO_ROLE));
    assert_ok(bang_setup_fix_character(setup, 1, BANG_NO_CHARACTER));
    bang_game *game = bang_game_new_from_setup(setup, 7, NULL), *usual = bang_game_new(4, 7, NULL);
    cr_assert(games_state_equal(bang_game_as_state(game), bang_game_as_state(usual)));
    bang_game_free(game);
    bang_game_free(usual);
    bang_setup_free(setup);
}

static games_status refusal(const char *lines)
{
    return record_error(formatted("libgames 2\ngame bang\n%s\nmoves\n", lines)).status;
}

Test(fixed_deal, is_refused_if_the_table_cannot_give_it)
{
    assert_status(refusal("deal 0 role=deputy"), GAMES_ERR_ROLE_COUNT);
    assert_status(refusal("deal 0 role=sheriff\ndeal 1 role=sheriff"), GAMES_ERR_ROLE_COUNT);
    assert_status(refusal("deal 0 character=el_gringo\ndeal 3 character=el_gringo"),
                  GAMES_ERR_CHARACTER_TWICE);
    assert_status(refusal("deal 0 role=outlaw\nseat 1 role=sheriff"), GAMES_ERR_DECK_WITH_POSITION);
}

Test(fixed_deal, needs_a_spec_of_bang)
{
    games_error error;
    cr_assert_null(bang_setup_new_from_spec("ttt", &error));
    assert_status(error.status, GAMES_ERR_WRONG_GAME);
}
