/* The names that users give to players and ships. */
#ifndef LIB_TEXT_NAME_H
#define LIB_TEXT_NAME_H

#include "text/span.h"

/* Padded with zeros, so that states can be compared as bytes. */
typedef char games_name[GAMES_MAX_NAME + 1];

/* Stores a name, unless it is too long or is not UTF-8. */
games_status games_name_set(games_name name, const char *text);

/* Takes a name off `rest`, as games_write_quoted wrote it. */
games_status games_name_read(games_name name, games_span *rest, games_error *error);

#endif
