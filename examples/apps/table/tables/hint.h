/* What the adviser makes of a position, for the seat to move. These calls take an entered table. */
#ifndef TABLE_TABLES_HINT_H
#define TABLE_TABLES_HINT_H

#include "hall.h"

/* A table looks for one hint at a time: call this first, and keep the lock until hint_find(). */
void hint_await(table *self);

/* The `move`, `evaluation`, `reason` and `beliefs` for `state`, the table's own or a draft's at
 * `position`, as a new reference; or NULL, with the cause. The table is unlocked meanwhile, so the
 * game may have moved on by the time that it returns. */
json_t *hint_find(table *self, const games_state *state, size_t position, const char *lang,
                  refusal *cause);

#endif
