/* What a report is made from, and where it goes. */
#ifndef ARENA_PAGES_SITE_H
#define ARENA_PAGES_SITE_H

#include "arena/files/csv_reader.h"
#include "arena/report/tally.h"

typedef struct site {
    const char *folder;
    bool evaluates; /* Whether the moves are judged. */
    int jobs;
    const results *rows;
    const tally *totals;
    const roster *bots;
} site;

#endif
