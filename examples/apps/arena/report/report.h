/* The tables that the arena prints. */
#ifndef ARENA_REPORT_REPORT_H
#define ARENA_REPORT_REPORT_H

#include "tally.h"

/* There must be at least one game. */
void print_report(const tally *totals, const roster *bots);

#endif
