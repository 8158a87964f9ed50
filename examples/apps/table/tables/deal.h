/* Games that carry their players' names. */
#ifndef TABLE_TABLES_DEAL_H
#define TABLE_TABLES_DEAL_H

#include "table.h"

/* A game from the seating's seed and names, which the caller frees. NULL with the cause. */
games_record *deal(const char *spec, const seating *plan, games_error *error);

/* Brings the names in an entered table's record up to date with its seating, which was `before`.
 * The words take their names from the seating, so a failure here is only logged. */
void deal_rename(table *self, const store *disk, const seating *before);

#endif
