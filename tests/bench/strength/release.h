/* The `normal` of release 1.0, which follows a game of today's library by the names of its moves.
 */
#ifndef TESTS_BENCH_STRENGTH_RELEASE_H
#define TESTS_BENCH_STRENGTH_RELEASE_H

#include <games/state.h>

/* Each of these ends the program if it fails, or if the two games part ways. */
void release_load(const char *library);
void release_deal(const char *spec, uint64_t seed);
games_action release_choose(const games_state *game, uint64_t seed);
/* Call it before `game` plays the move. */
void release_follow(const games_state *game, games_action move);

#endif
