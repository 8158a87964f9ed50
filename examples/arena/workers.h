/* Spreading the games over threads. */
#ifndef ARENA_WORKERS_H
#define ARENA_WORKERS_H

#include "match.h"

enum { MAX_JOBS = 256 };

/* Plays every game, and hands over the results in the plan's order, whatever `jobs` is. */
void play_all(const plan *games, int jobs, void (*take)(const result *game, void *context),
              void *context);

#endif
