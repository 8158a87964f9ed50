/* Withdraws a program that keeps forfeiting, so that it cannot hold up a run. For any thread. */
#ifndef ARENA_RUN_STREAKS_H
#define ARENA_RUN_STREAKS_H

#include "arena/plan/result.h"

/* `lost` has, by seat, the microseconds spent on starting its process and on a failed answer. */
void add_to_streaks(const result *game, const int64_t lost[GAMES_MAX_SEATS]);

/* Once true, it stays so until the arena ends. */
bool is_withdrawn(int bot);

#endif
