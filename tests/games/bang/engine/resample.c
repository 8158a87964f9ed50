#include "games.h"

#include "games/bang/table/hands.h"

#include <string.h>

enum { VIEW_SIZE = 32768 };

static bool look_alike(const games_state *a, const games_state *b, int viewer)
{
    static char view_a[VIEW_SIZE];
    static char view_b[VIEW_SIZE];
    size_t length = games_state_json(a, viewer, view_a, VIEW_SIZE);
    games_state_text(a, viewer, view_a + length, VIEW_SIZE - length);
    length = games_state_json(b, viewer, view_b, VIEW_SIZE);
    games_state_text(b, viewer, view_b + length, VIEW_SIZE - length);
    return length > 0 && strcmp(view_a, view_b) == 0;
}

static const char *broken_law_of_resampling(const games_state *state, int viewer, uint64_t seed)
{
    bang_game once = *bang_game_from_const_state(state);
    bang_game twice = once;
    assert_ok(games_state_resample(&once.base, viewer, seed));
    assert_ok(games_state_resample(&twice.base, viewer, seed + 1));
    assert_ok(games_state_resample(&twice.base, viewer, seed));
    if (!look_alike(state, &once.base, viewer))
        return "the view changed";
    if (!games_state_equal(&once.base, &twice.base))
        return "the result depends on the secrets";
    const char *law = broken_law(&once.base, state);
    games_state_playout(&once.base, seed, 20);
    return law != NULL ? law : broken_law(&once.base, state);
}

Test(resample, keeps_the_view_and_the_laws_and_forgets_the_secrets)
{
    for (uint64_t seed = 0; seed < 240; seed++) {
        games_state *state = (seed < 160 ? varied_game : varied_dodge_city)(seed, seed % 3 == 0);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        do {
            int viewer = (int)games_rng_below(&rng, state->players + 1U) - 1;
            const char *law = broken_law_of_resampling(state, viewer, seed);
            if (law != NULL)
                cr_assert_fail("viewer %d: %s, in:\n%s", viewer, law,
                               view_json(state, GAMES_EVERYTHING));
        } while (games_state_moves(state) < MOVE_CAP && play_at_random(state, &rng));
        games_state_free(state);
    }
}

static void assert_resample_alike(const char *first, const char *second, int viewer)
{
    games_record *records[] = {record_from_text(first), record_from_text(second)};
    games_state *states[2];
    for (int i = 0; i < 2; i++) {
        states[i] = games_state_clone(games_record_state(records[i]), NULL);
        assert_ok(games_state_resample(states[i], viewer, 9));
        games_record_free(records[i]);
    }
    cr_assert(games_state_equal(states[0], states[1]));
    games_state_free(states[0]);
    games_state_free(states[1]);
}

Test(resample, two_games_with_one_view_become_one_state)
{
    assert_resample_alike(position("hand=beer:2C", "hand=bang:2C", "hand=beer:2C", "",
                                   "draw duel:3C,beer:2C\nturn 0 play\nmoves"),
                          position("hand=beer:2C", "hand=beer:2C", "hand=duel:3C", "",
                                   "draw beer:2C,bang:2C\nturn 0 play\nmoves"),
                          0);
}

Test(resample, what_other_seats_remember_is_forgotten)
{
    assert_resample_alike(position("hand=panic:2C", "hand=bang:2C", "hand=beer:2C", "",
                                   "turn 0 play\nmoves\nplay panic:2C 1 hand"),
                          position("hand=panic:2C", "hand=beer:2C", "hand=bang:2C", "",
                                   "turn 0 play\nmoves\nplay panic:2C 1 hand"),
                          3);
}

Test(resample, every_hidden_role_and_card_turns_up_in_a_hidden_seat)
{
    games_record *record = record_from_text(
        position("", "hand=bang:2C", "hand=beer:2C", "", "draw duel:2C\nturn 0 play\nmoves"));
    bang_game game = *bang_game_from_const_state(games_record_state(record));
    unsigned roles = 0;
    unsigned kinds = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        assert_ok(games_state_resample(&game.base, 0, seed));
        roles |= BANG_BIT(game.seats[1].role);
        kinds |= BANG_BIT(bang_kind_of(game.hands[1].cards[0]));
    }
    cr_assert_eq(roles, BANG_BIT(BANG_OUTLAW) | BANG_BIT(BANG_RENEGADE));
    cr_assert_eq(kinds, BANG_BIT(BANG_BANG) | BANG_BIT(BANG_BEER) | BANG_BIT(BANG_DUEL));
    games_record_free(record);
}

Test(resample, jose_delgado_keeps_a_blue_card_to_pay_with)
{
    games_record *record = record_from_text(
        "libgames 2\ngame bang(players=3,dodge_city=true)\nseat 1 role=outlaw\n"
        "seat 0 role=deputy character=jose_delgado hand=scope:2C\nseat 2 role=renegade\n"
        "draw bang:2C,bang:3C,bible:4C,barrel:5C\nturn 0 play\nmoves\nability");
    bang_game game = *bang_game_from_const_state(games_record_state(record));
    bang_kinds kinds = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        assert_ok(games_state_resample(&game.base, 1, seed));
        kinds |= BANG_BIT(bang_kind_of(game.hands[0].cards[0]));
    }
    cr_assert_eq(kinds, BANG_BIT(BANG_SCOPE) | BANG_BIT(BANG_BARREL));
    games_record_free(record);
}

Test(resample, a_record_refuses_the_result)
{
    games_state *state = state_from_spec("bang", 0);
    games_error error;
    assert_ok(games_state_resample(state, 0, 0));
    cr_assert_null(games_record_new(state, &error));
    assert_status(error.status, GAMES_ERR_NOT_A_START);
    games_state_free(state);
}
