/* Who is listening to an entered table, and who is away. */
#ifndef TABLE_TABLES_PRESENCE_H
#define TABLE_TABLES_PRESENCE_H

#include "hall.h"

/* A bit for each seat. */
typedef unsigned seat_set;

/* These seats listen from the first call to the second. */
void presence_begin(table *self, seat_set seats);
void presence_end(table *self, seat_set seats);

/* The people of these seats have just done something. */
void presence_touch(table *self, seat_set seats);

/* A person has just been given the seat. */
void presence_arrive(table *self, int seat);

/* How long the others wait for a person who is there, but does nothing. */
int64_t time_to_think_ms(const table *self);

/* Whether the seat's person has not listened for too long, or has left the page untouched past the
 * time to think while the game waited for them or a bot stood in. */
bool is_absent(const table *self, int seat);

/* Whether its person is absent, and no bot stands in. */
bool is_away(const table *self, int seat);

/* A number for all that can change without a new revision: who is away, and a stalled bot. */
unsigned presence_code(const table *self);

#endif
