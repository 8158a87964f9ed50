/* A game from its view or its snapshot: a part of games_ops. */
#ifndef LIB_GAMES_BANG_JSON_READ_H
#define LIB_GAMES_BANG_JSON_READ_H

#include "engine/game.h"
#include "json/fields.h"

void bang_read_json(games_state *state, const games_source *source, const games_field *view,
                    int viewer);

#endif
