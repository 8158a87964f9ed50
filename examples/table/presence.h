/* Who is listening to an entered table, and who is away. */
#ifndef TABLE_PRESENCE_H
#define TABLE_PRESENCE_H

#include "hall.h"

/* A bit for each seat. */
typedef unsigned seat_set;

/* These seats listen from the first call to the second. */
void presence_begin(table *self, seat_set seats);
void presence_end(table *self, seat_set seats);

/* Whether nobody has listened for the seat for too long, even if a bot now plays it. */
bool is_silent(const table *self, int seat);

/* Whether it is silent, and a person is to play it. */
bool is_away(const table *self, int seat);

/* A number for all that can change without a new revision: who is away, and a stalled bot. */
unsigned presence_code(const table *self);

#endif
