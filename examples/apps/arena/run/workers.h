/* Spreading the games over threads. */
#ifndef ARENA_WORKERS_H
#define ARENA_WORKERS_H

#include "match.h"
#include "tally.h"

enum { MAX_JOBS = 256 };

/* Plays every game, and adds it to the totals and to the CSV file, if one is named. */
void play_all(const plan *games, int jobs, tally *totals, const char *csv);

#endif
