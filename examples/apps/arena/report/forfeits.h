/* What the programs did wrong. */
#ifndef ARENA_REPORT_FORFEITS_H
#define ARENA_REPORT_FORFEITS_H

#include "tally.h"

/* For any thread. Of each bot and cause, it keeps the forfeit with the lowest `order`. */
void note_forfeit(uint64_t order, const result *game, int seat, const bot_process *process);

/* The counts, if there are any, and the forfeits that were kept. */
void print_forfeits(const tally *totals, const roster *bots);

#endif
