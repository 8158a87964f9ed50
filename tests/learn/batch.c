/* A batch is single states, stepped one by one. */
#include "base/rng.h"
#include "run.h"
#include "support/files.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

/* Returns whether that game ended. */
static bool follow(const run *it, size_t i, games_state *single)
{
    games_action action = GAMES_NO_ACTION;
    games_index_to_action(single, it->indexes[i], &action);
    bool agrees = games_state_apply(single, action) == GAMES_OK;
    bool over = games_state_to_move(single) == GAMES_NOBODY;
    for (int seat = 0; seat < it->players; seat++)
        agrees &=
            it->rewards[i * (size_t)it->players + (size_t)seat] == games_state_score(single, seat);
    const games_state *own = games_batch_state(it->batch, i);
    if (over)
        games_state_copy(single, own);
    if (!agrees || it->ended[i] != over || (over && games_state_moves(own) != 0) ||
        !games_state_equal(single, own) || !shows(it, i, single))
        cr_assert_fail("%s", view_json(single, GAMES_EVERYTHING));
    return over;
}

static void match_single_states(const char *spec)
{
    run *it = open_run(spec, GAMES, 3);
    games_rng rng = {1};
    games_state *singles[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        singles[i] = games_state_clone(games_batch_state(it->batch, i), NULL);
        cr_assert(shows(it, i, singles[i]), "%s", spec);
    }
    for (int ended = 0; ended < 3 * GAMES;) {
        choose(it, &rng);
        if (step(it) != GAMES_OK)
            cr_assert_fail("%s", spec);
        for (size_t i = 0; i < GAMES; i++)
            ended += follow(it, i, singles[i]);
    }
    for (size_t i = 0; i < GAMES; i++)
        games_state_free(singles[i]);
    close_run(it);
}

Test(batch, matches_single_states_stepped_one_by_one)
{
    static const char *const specs[] = {
        "hangman(word=zyzzyva)",
        "battleship(players=1,width=7,height=3,fleet=3;1)",
        "battleship(width=4,height=3,fleet=3;3;2;1,repeats=true)",
        "battleship(width=26,height=5,fleet=20;1)",
        "battleship(width=4,height=3,fleet=1;2;3,touching=false)",
        "battleship(width=5,height=4,fleet=3;2,repeats=true,again=true)",
        "battleship(players=1,width=6,height=6,fleet=4;3;2,touching=false)",
        "bang(players=3)",
        "bang(players=5,open=true)",
        "bang(players=7,dodge_city=true)"};
    for (size_t i = 0; games_default_spec(i) != NULL; i++)
        match_single_states(games_default_spec(i));
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++)
        match_single_states(specs[i]);
}

Test(batch, a_match_of_battleship_starts_again_with_nothing_left_over)
{
    static const char *const specs[] = {"battleship", "battleship(width=26,height=26,fleet=26;9)",
                                        "battleship(width=8,height=8,fleet=2,repeats=true)",
                                        "battleship(width=1,height=26,fleet=25;1)"};
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        run *it = open_run(specs[i], 1, 0);
        games_state *start = games_state_new(specs[i], 0, NULL);
        games_rng rng = {1};
        for (int ended = 0; ended < 3; ended += it->ended[0]) {
            choose(it, &rng);
            if (step(it) != GAMES_OK ||
                (it->ended[0] && !games_state_equal(games_batch_state(it->batch, 0), start)))
                cr_assert_fail("%s", specs[i]);
        }
        cr_assert(shows(it, 0, start), "%s", specs[i]);
        games_state_free(start);
        close_run(it);
    }
}

Test(batch, one_illegal_index_refuses_the_step_and_changes_nothing)
{
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        run *it = open_run(games_default_spec(game), GAMES, 0);
        games_rng rng = {1};
        choose(it, &rng);
        assert_ok(step(it));
        choose(it, &rng);
        games_state *first = games_state_clone(games_batch_state(it->batch, 0), NULL);
        uint8_t *last_mask = it->masks + (GAMES - 1) * it->index_count;
        int32_t illegal = (int32_t)((uint8_t *)memchr(last_mask, 0, it->index_count) - last_mask);
        last_mask[illegal] = 1;
        const int32_t wrong[] = {illegal, -1, (int32_t)it->index_count, INT32_MAX};
        for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
            it->indexes[GAMES - 1] = wrong[i];
            run before = *it;
            games_status why = games_index_to_action(games_batch_state(it->batch, GAMES - 1),
                                                     wrong[i], &(games_action){0});
            cr_assert(why != GAMES_OK && step(it) == why);
            cr_assert_arr_eq(it->observations, before.observations, sizeof it->observations);
            cr_assert(games_state_equal(first, games_batch_state(it->batch, 0)));
        }
        games_state_free(first);
        close_run(it);
    }
}

static uint64_t key_of(const games_batch *batch, size_t row)
{
    return games_state_key(games_batch_state(batch, row), GAMES_EVERYTHING);
}

/* A key for the `nth` deal of game 1, reached by moves from that seed. */
static uint64_t deal_of(size_t count, uint64_t seed, int nth, uint64_t moves_seed)
{
    run *it = open_run("bang", count, seed);
    games_rng rng = {moves_seed};
    for (; nth > 0; nth -= it->ended[1]) {
        choose(it, &rng);
        step(it);
    }
    uint64_t key = key_of(it->batch, 1);
    reset_to_seed(it, seed);
    cr_assert_neq(key_of(it->batch, 0), key);
    close_run(it);
    return key;
}

Test(batch, the_deals_of_a_game_depend_on_the_seed_and_its_row_alone)
{
    cr_assert_eq(deal_of(2, 9, 3, 1), deal_of(GAMES, 9, 3, 2));
    cr_assert_neq(deal_of(2, 9, 3, 1), deal_of(2, 9, 2, 1));
    cr_assert_neq(deal_of(2, 9, 0, 1), deal_of(2, 10, 0, 1));
}

Test(batch, each_reset_goes_on_to_the_next_deal)
{
    run *it = open_run("bang", 2, 9);
    for (int nth = 1; nth < 4; nth++) {
        uint64_t before = key_of(it->batch, 1);
        reset(it);
        cr_assert_neq(key_of(it->batch, 1), before);
        cr_assert_eq(key_of(it->batch, 1), deal_of(2, 9, nth, 1));
    }
    close_run(it);
}

Test(batch, the_first_reset_keeps_the_first_deals_unless_they_were_played)
{
    for (int steps = 0; steps < 2; steps++) {
        run it = {.batch = games_batch_new("hangman", 1, 9, NULL), .indexes = {-1}};
        uint64_t first = key_of(it.batch, 0);
        assert_status(step(&it), GAMES_ERR_NOT_A_MOVE);
        it.indexes[0] = 0;
        if (steps > 0)
            assert_ok(step(&it));
        reset(&it);
        cr_assert_eq(key_of(it.batch, 0) == first, steps == 0);
        games_batch_free(it.batch);
    }
}

Test(batch, a_seed_gives_the_deals_of_a_new_batch)
{
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        run *fresh = open_run(games_default_spec(game), GAMES, 5);
        run *used = open_run(games_default_spec(game), GAMES, 6);
        assert_ok(games_batch_set_seed(used->batch, 5));
        assert_status(step(used), GAMES_ERR_NOT_NOW);
        reset(used);
        games_rng rng = {1};
        /* Ever longer, so that a reset comes in each phase of a game. */
        for (int round = 1; round < 8; round++) {
            for (size_t i = 0; i < GAMES; i++)
                cr_assert(key_of(used->batch, i) == key_of(fresh->batch, i) &&
                          shows(used, i, games_batch_state(fresh->batch, i)));
            for (int steps = 0; steps < 3 * round; steps++) {
                choose(used, &rng);
                assert_ok(step(used));
            }
            reset_to_seed(used, 5);
        }
        close_run(fresh);
        close_run(used);
    }
}

Test(batch, a_reset_in_the_middle_of_a_match_leaves_nothing_over)
{
    run *it = open_run("battleship", 1, 0);
    games_state *start = games_state_new("battleship", 0, NULL);
    games_rng rng = {1};
    for (int moves = 0; moves < 16; moves++) {
        for (int steps = 0; steps < moves; steps++) {
            choose(it, &rng);
            assert_ok(step(it));
        }
        reset(it);
        cr_assert(games_state_equal(games_batch_state(it->batch, 0), start) && shows(it, 0, start));
    }
    games_state_free(start);
    close_run(it);
}

Test(batch, bots_play_their_seats_and_a_seed_repeats_the_run)
{
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        run *it = open_run(games_default_spec(game), GAMES, 0);
        for (int seat = 0; seat < it->players - 1; seat++)
            assert_ok(games_batch_set_bot(it->batch, seat, "normal"));
        assert_status(games_batch_set_bot(it->batch, it->players - 1, "normal"),
                      GAMES_ERR_ARGUMENT);
        cr_assert(it->players == 1 || step(it) == GAMES_ERR_NOT_NOW);
        double totals[2] = {0};
        for (int round = 0; round < 2; round++) {
            games_rng rng = {1};
            reset_to_seed(it, 0);
            for (int steps = 0; steps < 300; steps++) {
                choose(it, &rng);
                if (step(it) != GAMES_OK || it->seats[0] != it->players - 1 ||
                    !shows(it, 0, games_batch_state(it->batch, 0)))
                    cr_assert_fail("%s", games_default_spec(game));
                for (int i = 1; i <= GAMES; i++)
                    totals[round] += it->rewards[i * it->players - 1];
            }
        }
        cr_assert(totals[0] < 0 && totals[0] == totals[1], "%s", games_default_spec(game));
        close_run(it);
    }
}

Test(batch, a_seat_can_be_taken_back_and_a_bad_bot_changes_nothing)
{
    run *it = open_run("ttt", 1, 0);
    assert_status(games_batch_set_bot(it->batch, 0, "wizard"), GAMES_ERR_UNKNOWN_NAME);
    assert_ok(step(it));
    assert_ok(games_batch_set_bot(it->batch, 0, "hard"));
    reset(it);
    cr_assert_eq(it->seats[0], 1);
    assert_ok(games_batch_set_bot(it->batch, 0, NULL));
    reset(it);
    cr_assert_eq(it->seats[0], 0);
    close_run(it);
}

Test(batch, an_endless_game_is_cut_off_with_no_reward)
{
    run *it = open_run("battleship(players=1,repeats=true)", 1, 0);
    int steps = 0;
    for (; it->ended[0] == GAMES_BATCH_ONGOING; steps++)
        step(it);
    cr_assert(steps == GAMES_MAX_BATCH_MOVES && it->ended[0] == GAMES_BATCH_CUT_OFF &&
              it->rewards[0] == 0);
    cr_assert_eq(games_state_moves(games_batch_state(it->batch, 0)), 0);
    close_run(it);
}

Test(batch, a_bad_spec_or_size_gets_its_cause)
{
    games_error error;
    cr_assert_null(games_batch_new("bang(players=9)", 1, 0, &error));
    assert_contains(error.message, "'players'");
    cr_assert_null(games_batch_new("ttt", 0, 0, &error));
    assert_contains(error.message, "1 to 1048576");
}
