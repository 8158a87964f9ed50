/* The computer's moves. These calls take an entered table. */
#ifndef TABLE_BOTS_H
#define TABLE_BOTS_H

#include "hall.h"

/* What a bot would play for the seat to move. The table is unlocked while it thinks, so the game
 * may have moved on by the time that it returns. */
games_status bots_think(table *self, const char *spec, games_action *action);

/* If it is a bot's turn, sees that a thread plays until it is a person's. */
void bots_wake(table *self);

/* Whether the game goes on with no person left playing in it. */
bool bots_are_alone(const table *self);

#endif
