/* The start of a table's game. */
#ifndef TABLE_DEAL_H
#define TABLE_DEAL_H

#include "seating.h"

#include <games/games.h>

enum { SPEC_SIZE = 1025 };

/* A record with a secret seed and no moves, which the caller frees. A game that knows its players
 * by name gets those of the seats, if there are as many. */
games_record *deal(const char *spec, const seating *plan, games_error *error);

#endif
