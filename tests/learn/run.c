#include "run.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

void reset(run *it)
{
    assert_ok(games_batch_reset(it->batch, it->observations, it->masks, it->seats));
}

void reset_to_seed(run *it, uint64_t seed)
{
    assert_ok(games_batch_set_seed(it->batch, seed));
    reset(it);
}

run *open_run(const char *spec, size_t count, uint64_t seed)
{
    run *it = calloc(1, sizeof *it);
    it->batch = games_batch_new(spec, count, seed, NULL);
    const games_state *state = games_batch_state(it->batch, 0);
    cr_assert_not_null(state, "%s", spec);
    it->size = games_observation_size(state);
    it->index_count = games_index_count(state);
    it->players = games_state_players(state);
    reset(it);
    return it;
}

void close_run(run *it)
{
    games_batch_free(it->batch);
    free(it);
}

games_status step(run *it)
{
    return games_batch_step(it->batch, it->indexes, it->observations, it->masks, it->seats,
                            it->rewards, it->ended);
}

void choose(run *it, games_rng *rng)
{
    for (size_t i = 0; games_batch_state(it->batch, i) != NULL; i++) {
        const uint8_t *mask = it->masks + i * it->index_count;
        it->indexes[i] = GAMES_BATCH_IDLE;
        if (memchr(mask, 1, it->index_count) != NULL)
            do
                it->indexes[i] = (int32_t)games_rng_below(rng, (uint32_t)it->index_count);
            while (!mask[it->indexes[i]]);
    }
}

bool shows(const run *it, size_t i, const games_state *state)
{
    uint8_t observation[ROW], mask[ROW];
    games_state_observe(state, it->seats[i], observation, ROW);
    games_state_mask(state, mask, ROW);
    int to_move = games_state_to_move(state);
    return (it->seats[i] == to_move || to_move == GAMES_NOBODY) &&
           memcmp(observation, it->observations + i * it->size, it->size) == 0 &&
           memcmp(mask, it->masks + i * it->index_count, it->index_count) == 0;
}
