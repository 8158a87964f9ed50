/* Who holds a token today. A table and its rematches share their tokens, and a seat's is only ever
 * replaced at the latest of them. So a token is looked up there, and one write changes it for all.
 */
#ifndef TABLE_TABLES_HOLDER_H
#define TABLE_TABLES_HOLDER_H

#include "hall.h"

/* The seating of an entered table's latest rematch, or else its own. */
refusal latest_seating(const table *self, seating *latest);

/* Finds who holds the token at an entered table, or says why it does not open it. */
refusal find_holder(const table *self, const char *token, int *holder);

#endif
