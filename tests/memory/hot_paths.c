/* What a search calls millions of times never allocates. */
#include "allocator.h"

#include <games/games.h>

#include <criterion/criterion.h>

#include <string.h>

static void search_through(const char *spec, uint64_t seed)
{
    static games_action legal[8192];
    long before = heap.calls;
    games_state *state = games_state_new(spec, seed, NULL);
    games_state *world = games_state_clone(state, NULL);
    cr_assert_gt(heap.calls, before, "the allocator is not being counted");
    before = heap.calls;
    for (size_t count; (count = games_state_legal(state, legal, 8192)) > 0; seed++) {
        cr_assert_eq(games_state_copy(world, state), GAMES_OK);
        cr_assert_eq(games_state_resample(world, games_state_to_move(state), seed), GAMES_OK);
        games_state_playout(world, seed, 1000);
        cr_assert_eq(games_state_apply(state, legal[seed * 2654435761U % count]), GAMES_OK);
    }
    cr_assert_gt(games_state_moves(state), 0, "%s", spec);
    cr_assert_eq(heap.calls, before, "%s", spec);
    games_state_free(world);
    games_state_free(state);
}

Test(hot_paths, legal_apply_copy_resample_and_playout_allocate_nothing)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        for (size_t i = 0; games_default_spec(i) != NULL; i++)
            search_through(games_default_spec(i), seed);
        search_through("battleship(players=1,width=5,height=4)", seed);
        search_through("bang(players=7)", seed);
    }
}

Test(hot_paths, a_step_of_a_batch_allocates_nothing)
{
    static uint8_t observation[4096], mask[4096];
    for (size_t i = 0; games_default_spec(i) != NULL; i++) {
        games_batch *batch = games_batch_new(games_default_spec(i), 1, 0, NULL);
        int8_t seat;
        float rewards[BANG_MAX_PLAYERS];
        uint8_t ended = 0;
        long before = heap.calls;
        cr_assert_eq(games_batch_reset(batch, observation, mask, &seat), GAMES_OK);
        for (int games = 0; games < 3; games += ended) {
            int32_t index = (int32_t)((uint8_t *)memchr(mask, 1, sizeof mask) - mask);
            cr_assert_eq(games_batch_step(batch, &index, observation, mask, &seat, rewards, &ended),
                         GAMES_OK);
        }
        cr_assert_eq(heap.calls, before, "%s", games_default_spec(i));
        games_batch_free(batch);
    }
}
