/* Times games_batch_step() alone, on random legal indexes, through the shared library.
 *
 *   batch [copy] SPEC GAMES SECONDS
 *
 * It prints the steps a second, each game's step counting as one, and then 1. With `copy`, each row
 * first gets a random row's game, as when a search expands its leaves, and that is timed too. */
#include "clock.h"

#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>

static int32_t random_legal(const uint8_t *mask, size_t count, uint64_t *random)
{
    int32_t legal[4096];
    size_t found = 0;
    for (size_t index = 0; index < count; index++) {
        legal[found] = (int32_t)index;
        found += mask[index];
    }
    return legal[next_random(random) * found >> 32];
}

int main(int argc, char **argv)
{
    bool copies = argc == 5;
    argv += copies;
    size_t games = argc >= 4 ? strtoul(argv[2], NULL, 10) : 0;
    games_batch *batch = games_batch_new(argv[1], games, 1, NULL);
    const games_state *state = games_batch_state(batch, 0);
    if (games == 0 || state == NULL)
        return 2;
    size_t index_count = games_index_count(state);
    uint8_t *observations = calloc(games, games_observation_size(state));
    uint8_t *masks = calloc(games, index_count);
    int8_t *seats = calloc(games, 1);
    uint8_t *ended = calloc(games, 1);
    float *rewards = calloc(games * (size_t)games_state_players(state), sizeof *rewards);
    int32_t *indexes = calloc(games, sizeof *indexes);
    int32_t *rows = calloc(games, sizeof *rows), *parents = calloc(games, sizeof *parents);
    games_status status = games_batch_reset(batch, observations, masks, seats);
    uint64_t random = 1;
    double spent = 0, steps = 0;
    /* The first rounds are not timed: the games would all be at their start. */
    for (int round = -150; status == GAMES_OK && (spent < strtod(argv[3], NULL) || round < 50);
         round++) {
        for (size_t i = 0; i < games; i++) {
            rows[i] = (int32_t)i;
            parents[i] = (int32_t)(copies ? next_random(&random) * games >> 32 : i);
            const uint8_t *mask = masks + (size_t)parents[i] * index_count;
            indexes[i] = random_legal(mask, index_count, &random);
        }
        double start = now();
        if (copies && games_batch_copy(batch, rows, batch, parents, games) != GAMES_OK)
            abort();
        status = games_batch_step(batch, indexes, observations, masks, seats, rewards, ended);
        spent += round >= 0 ? now() - start : 0;
        steps += round >= 0 ? (double)games : 0;
    }
    printf("%f 1\n", steps / spent);
    games_batch_free(batch);
    free(observations), free(masks), free(seats), free(ended), free(rewards), free(indexes);
    free(rows), free(parents);
    return status != GAMES_OK;
}
