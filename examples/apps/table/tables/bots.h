/* The computer's moves. These calls take an entered table. */
#ifndef TABLE_TABLES_BOTS_H
#define TABLE_TABLES_BOTS_H

#include "hall.h"

/* What `hard` would play in `state`: the table's own, or a draft's. The table is unlocked while it
 * thinks, so the game may have moved on by the time that it returns. A table looks for one hint at
 * a time: call bots_await_hint() first, and keep the lock in between. */
games_status bots_hint(table *self, const games_state *state, games_action *action);
void bots_await_hint(table *self);

/* If it is a bot's turn, sees that a thread plays until it is a person's. */
void bots_wake(table *self);

/* Whether the game goes on with no person left playing in it. */
bool bots_are_alone(const table *self);

#endif
