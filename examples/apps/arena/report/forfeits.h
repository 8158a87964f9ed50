/* What the programs did wrong. */
#ifndef ARENA_REPORT_FORFEITS_H
#define ARENA_REPORT_FORFEITS_H

#include "tally.h"

/* What BOT_WITHDRAWN means, as words that follow the bot's name. */
#define WITHDRAWAL                                                                                 \
    "was withdrawn: after too many forfeits in a row, it forfeited the rest of its games without " \
    "being waited for"

/* For any thread. Of each bot and cause, it keeps the forfeit with the lowest `order`. `notes`
 * is the file that has its standard error, or "". */
void note_forfeit(uint64_t order, const result *game, int seat, const bot_process *process,
                  const char *notes);

/* The counts, if there are any, and the forfeits that were kept. */
void print_forfeits(const tally *totals, const roster *bots);

#endif
