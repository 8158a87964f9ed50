/* The pages of `--report`, made from a run's saved rows, records and notes. */
#ifndef ARENA_PAGES_PAGES_H
#define ARENA_PAGES_PAGES_H

#include "site.h"

/* Replaces the pages in a claimed folder. It warns of games that cannot be shown, and exits if a
 * file cannot be written. */
void write_pages(const site *self);

#endif
