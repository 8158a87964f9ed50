/* Observations, indexes and batches, as they are derived from a game's items. */
#include "race.h"

#include <string.h>

Test(observations, put_the_observer_first_and_leave_hidden_values_at_zero)
{
    games_record *record = record_of("race(players=3)", "a1\nb1\nbet high 2\n");
    const games_state *state = games_record_state(record);
    cr_assert_str_eq(TEXT(games_observation_layout, state),
                     "[{\"name\":\"mine\",\"offset\":0,\"shape\":[2,3],\"max\":1},"
                     "{\"name\":\"theirs\",\"offset\":6,\"shape\":[4,3],\"max\":1},"
                     "{\"name\":\"coins_left\",\"offset\":18,\"shape\":[6],\"max\":255},"
                     "{\"name\":\"hand\",\"offset\":24,\"shape\":[3,2],\"max\":2},"
                     "{\"name\":\"bet\",\"offset\":30,\"shape\":[1],\"max\":1},"
                     "{\"name\":\"my_turn\",\"offset\":31,\"shape\":[1],\"max\":1}]");
    /* The coins are counted from -1800, low byte first: 1500, 1800 and 1500. */
    const uint8_t expected[32] = {[1] = 1, [12] = 1, [18] = 220, 5, 8, 7, 220, 5, [24] = 2};
    uint8_t bytes[32];
    cr_assert_eq(games_state_observe(state, 1, bytes, sizeof bytes), sizeof bytes);
    cr_assert_arr_eq(bytes, expected, sizeof bytes);
    games_state_observe(state, 0, bytes, sizeof bytes);
    cr_assert(bytes[0] == 1 && bytes[7] == 1 && bytes[31] == 1);
    games_record_free(record);
}

Test(observations, of_a_solo_game_have_no_plane_for_others)
{
    games_state *state = start_own("race(players=1)", 1);
    assert_lacks(TEXT(games_observation_layout, state), "theirs");
    cr_assert_eq(games_observation_size(state), 6 + 2 + 2 + 1 + 1);
    games_state_free(state);
}

Test(observations, without_marks_say_which_seat_observes)
{
    games_state *state = start_own("nim", 1);
    uint8_t bytes[5];
    cr_assert_eq(games_state_observe(state, 1, bytes, sizeof bytes), sizeof bytes);
    cr_assert_arr_eq(bytes, ((uint8_t[]){3, 4, 5, 1, 0}), sizeof bytes);
    games_state_free(state);
}

static size_t seven_indexes(const games_state *state)
{
    (void)state;
    return 7;
}

/* Backwards, which leaves the first move with no index. */
static int32_t backwards(const games_state *state, games_action action)
{
    (void)state;
    return BET_HIGH - action;
}

Test(indexes, may_be_the_games_own)
{
    race_rules.index_count = seven_indexes;
    race_rules.index_of = backwards;
    games_state *state = start_own("race", 1);
    play_move(state, "b1");
    uint8_t mask[7];
    cr_assert_eq(games_state_mask(state, mask, sizeof mask), sizeof mask);
    cr_assert_arr_eq(mask, ((uint8_t[]){1, 1, 1, 1, 1, 1, 0}), sizeof mask);
    games_action action;
    int32_t index;
    assert_ok(games_index_to_action(state, 1, &action));
    assert_ok(games_action_to_index(state, action, &index));
    cr_assert(action == BET_LOW && index == 1);
    assert_status(games_index_to_action(state, 6, &action), GAMES_ERR_NOT_A_MOVE);
    games_state_free(state);
}

Test(batches, step_as_single_states_do_and_deal_each_game_afresh)
{
    enum { GAMES = 16, BYTES = 16, INDEXES = 181 };
    uint8_t observations[GAMES][BYTES], masks[GAMES][INDEXES], ended[GAMES], alone[INDEXES];
    int8_t seats[GAMES];
    int32_t indexes[GAMES];
    float rewards[GAMES][2];
    games_batch *batch = games_batch_new_among(own_games, "liars_dice", GAMES, 1, NULL);
    cr_assert_eq(games_observation_size(games_batch_state(batch, 0)), BYTES);
    assert_ok(games_batch_reset(batch, *observations, *masks, seats));
    cr_assert_arr_neq(observations[0], observations[1], BYTES);
    int finished = 0;
    for (int step = 0; step < 60; step++) {
        for (int i = 0; i < GAMES; i++) {
            const games_state *state = games_batch_state(batch, (size_t)i);
            games_state_observe(state, seats[i], alone, BYTES);
            cr_assert_arr_eq(observations[i], alone, BYTES);
            games_state_mask(state, alone, INDEXES);
            cr_assert_arr_eq(masks[i], alone, INDEXES);
            indexes[i] = masks[i][INDEXES - 1] ? INDEXES - 1 : i % 12;
        }
        assert_ok(games_batch_step(batch, indexes, *observations, *masks, seats, *rewards, ended));
        for (int i = 0; i < GAMES; i++)
            finished += ended[i] == GAMES_BATCH_FINISHED && rewards[i][0] * rewards[i][1] == -1;
    }
    cr_assert_geq(finished, 3 * GAMES);
    games_batch_free(batch);
}
