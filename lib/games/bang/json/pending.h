/* Reading the work under way. A view holds no task: they follow from the question and the play. */
#ifndef LIB_GAMES_BANG_JSON_PENDING_H
#define LIB_GAMES_BANG_JSON_PENDING_H

#include "games/bang/table/game.h"
#include "json/fields.h"

/* Builds the task stack, or ends the game. All else must have been read, and be lawful. */
void bang_read_pending(bang_game *game, games_field view);

#endif
