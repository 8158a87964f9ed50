/* A table's game in the library's words. */
#ifndef TABLE_WORDS_H
#define TABLE_WORDS_H

#include "table.h"

/* The fields that tell the game to `viewer`, with its story from the event `first` on. A new
 * reference, or NULL if memory runs out. */
json_t *table_words(const table *self, int viewer, size_t first, const char *lang);

/* The library's catalogue, likewise. */
json_t *catalog_words(const char *lang);

#endif
