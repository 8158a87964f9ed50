/* The programs of the server's command line, as players. These calls take an entered table. */
#ifndef TABLE_GUESTS_H
#define TABLE_GUESTS_H

#include "table.h"

/* Whether a program plays the seat, and has not failed in this game. */
bool is_guest(const chair *seat);

/* As bots_think(), for the program to move. If it fails, its seat notes why. */
games_status guest_think(table *self, games_action *action);

/* Lets the table's programs quit, without waiting for them. None may be thinking. */
void guests_leave(table *self);

/* Why a seat's program failed, as a `cause` and a `message`; or null. */
json_t *failure_json(const chair *seat, const char *lang);

/* The catalogue's `bots`, which it takes over, and the programs. */
json_t *with_guests(json_t *bots, const char *lang);

#endif
