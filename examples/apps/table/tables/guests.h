/* The programs of the server's command line, as players. These calls take an entered table. */
#ifndef TABLE_TABLES_GUESTS_H
#define TABLE_TABLES_GUESTS_H

#include "table.h"

/* Whether a program plays the seat, and has not failed in this game. */
bool is_guest(const chair *seat);

/* Asks the program whose turn it is for a move. If it fails, its seat notes why. */
games_status guest_think(table *self, const store *disk, bool (*is_unwanted)(const void *self),
                         games_action *action);

/* Lets the table's programs quit, and waits for that only if asked to. None may be thinking. */
void guests_leave(table *self, bool wait);

/* Why a seat's program failed, as a `cause` and a `message`; or null. */
json_t *failure_json(const chair *seat, const char *lang);

/* The catalogue's `bots`, which it takes over, and the programs. */
json_t *with_guests(json_t *bots, const char *lang);

#endif
