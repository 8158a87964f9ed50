/* A round robin's ratings and cross-table as text, fitted to a terminal's window. */
#ifndef ARENA_REPORT_CROSS_TABLE_H
#define ARENA_REPORT_CROSS_TABLE_H

#include "league.h"

void print_league(const league *self, const roster *bots);

#endif
