/* A game from its view or its snapshot, for ops.c. */
#ifndef LIB_GAMES_BANG_JSON_READ_H
#define LIB_GAMES_BANG_JSON_READ_H

#include "engine/game.h"
#include "json/fields.h"

#include <games/extras.h>

games_status bang_read_json(games_state *state, int viewer, games_reader *in);

#endif
