/* Reads a view's question and the play under way. */
#ifndef LIB_GAMES_BANG_JSON_PENDING_H
#define LIB_GAMES_BANG_JSON_PENDING_H

#include "games/bang/table/game.h"
#include "json/fields.h"

/* Resumes the game at that question, or ends it. All else must have been read, and be lawful. */
void bang_read_pending(bang_game *game, games_field view);

#endif
