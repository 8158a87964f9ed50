/* The rules of the two games in examples/games. */
#include "race.h"

static double best_score(const games_state *state)
{
    games_action legal[16];
    size_t count = games_state_legal(state, legal, 16);
    double best = count > 0 ? -1 : games_state_score(state, (int)(games_state_moves(state) % 2));
    for (size_t i = 0; i < count && best < 1; i++) {
        games_state *next = games_state_clone(state, NULL);
        assert_ok(games_state_apply(next, legal[i]));
        best = -best_score(next);
        games_state_free(next);
    }
    return best;
}

Test(nim, is_lost_exactly_when_the_heaps_xor_to_zero)
{
    for (int heaps = 0; heaps < 27; heaps++) {
        int a = 1 + heaps % 3, b = 1 + heaps / 3 % 3, c = 1 + heaps / 9;
        games_state *state = start_own(formatted("nim(heaps=%d;%d;%d)", a, b, c), 0);
        cr_assert_eq(best_score(state) < 0, (a ^ b ^ c) == 0);
        games_state_free(state);
    }
}

Test(liars_dice, takes_only_a_higher_bid_that_the_dice_could_meet)
{
    games_state *state = start_own("liars_dice(dice=2)", 1);
    assert_status(refusal_of(state, "call"), GAMES_ERR_ILLEGAL_MOVE);
    play_move(state, "bid 2 4");
    const char *refused[] = {"bid 1 6", "bid 2 3", "bid 2 4", "bid 5 1"};
    for (int i = 0; i < 4; i++)
        assert_status(refusal_of(state, refused[i]), GAMES_ERR_ILLEGAL_MOVE);
    cr_assert_eq(games_state_legal(state, NULL, 0), 1 + 2 + 6 + 6);
    games_state_free(state);
}

Test(liars_dice, costs_a_die_to_whoever_was_wrong_and_passes_over_those_who_are_out)
{
    games_record *record = record_of("liars_dice(players=3,dice=1)", "");
    const games_state *state = games_record_state(record);
    assert_contains(view_json(state, GAMES_EVERYTHING), "[[4,0,0,0,0],[5,0,0,0,0],[6,0,0,0,0]]");
    games_record_free(record);
    const char *cases[][3] = {{"bid 1 6\ncall\n", "\"left\":[1,0,1]", "\"to_move\":2"},
                              {"bid 2 6\ncall\n", "\"left\":[0,1,1]", "\"to_move\":1"},
                              {"bid 1 6\ncall\nbid 1 1\nbid 1 2\n", "\"face\":2", "\"to_move\":2"}};
    for (int i = 0; i < 3; i++) {
        record = record_of("liars_dice(players=3,dice=1)", cases[i][0]);
        assert_contains(view_json(games_record_state(record), 0), cases[i][1]);
        assert_contains(view_json(games_record_state(record), 0), cases[i][2]);
        games_record_free(record);
    }
}
