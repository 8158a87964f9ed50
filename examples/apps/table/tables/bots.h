/* The computer's moves. These calls take an entered table. */
#ifndef TABLE_TABLES_BOTS_H
#define TABLE_TABLES_BOTS_H

#include "hall.h"

/* If it is a bot's turn, sees that a thread plays until it is a person's. */
void bots_wake(table *self);

/* Whether the game goes on with no person left playing in it. */
bool bots_are_alone(const table *self);

/* A bot that may think for long would hold up every other table. */
refusal bots_check_speed(const char *spec, const games_state *state);

#endif
