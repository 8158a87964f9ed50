/* A batch with its arrays. */
#ifndef TESTS_LEARN_RUN_H
#define TESTS_LEARN_RUN_H

#include "support/play.h"

#include <games/rng.h>

/* More games than a step looks ahead. */
enum { GAMES = 14, ROW = 8192 };

typedef struct run {
    games_batch *batch;
    size_t size, index_count;
    int players;
    int32_t indexes[GAMES];
    uint8_t observations[GAMES * ROW], masks[GAMES * ROW], ended[GAMES];
    int8_t seats[GAMES];
    float rewards[GAMES * 7];
} run;

void reset(run *it);
void reset_to_seed(run *it, uint64_t seed);
run *open_run(const char *spec, size_t count, uint64_t seed);
void close_run(run *it);
games_status step(run *it);

/* A random legal index for each game, or an idle one if it has none. */
void choose(run *it, games_rng *rng);

/* Whether a row shows that state to the seat that is to move, if any is. */
bool shows(const run *it, size_t i, const games_state *state);

#endif
