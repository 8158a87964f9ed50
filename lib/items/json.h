/* A view's items as JSON, written and read back. */
#ifndef LIB_ITEMS_JSON_H
#define LIB_ITEMS_JSON_H

#include "items/items.h"
#include "json/fields.h"

/* Adds a field for each to an open object. */
void games_write_items(const games_state *state, int viewer, games_writer *out);

/* A grid as an array of strings, and then its `winning_cells` if it has any. */
void games_write_grid(const games_shown *shown, const char *key, games_writer *out);

/* Stores each value that the game shows from inside its state. */
void games_read_items(games_state *state, int viewer, games_field view);

/* Stores the values of one item in the caller's array. False if there is none of that name, or
 * they do not fit. */
bool games_read_item(const games_state *state, int viewer, games_field view, const char *name,
                     int *values, size_t capacity);

#endif
