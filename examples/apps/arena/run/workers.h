/* Spreading the games over threads. */
#ifndef ARENA_RUN_WORKERS_H
#define ARENA_RUN_WORKERS_H

#include "arena/report/tally.h"
#include "match.h"

enum { MAX_JOBS = 256 };

/* Each job keeps pipes to every program, which is more than a usual limit allows a large class. */
void allow_open_files(const plan *games, int jobs);

/* Plays every game, and adds it to the totals and to the CSV file, if one is named. */
void play_all(const plan *games, int jobs, tally *totals, const char *csv);

#endif
