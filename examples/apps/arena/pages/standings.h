/* The first page: the figures of the arena's tables, and the words that every page needs. */
#ifndef ARENA_PAGES_STANDINGS_H
#define ARENA_PAGES_STANDINGS_H

#include "site.h"

/* `unshown` games have no record that can be shown. */
void write_standings_page(const site *self, size_t unshown);

#endif
