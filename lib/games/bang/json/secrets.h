/* What a snapshot holds beyond the view of everything: the generator, who knows what, and how the
 * game began. */
#ifndef LIB_GAMES_BANG_JSON_SECRETS_H
#define LIB_GAMES_BANG_JSON_SECRETS_H

#include "games/bang/table/game.h"
#include "text/writer.h"
#include "json/fields.h"

/* One of its shortcuts. */
void bang_write_secrets(const games_state *state, games_writer *out);

/* The cards must be in their places. */
void bang_read_secrets(bang_game *game, games_field snapshot);

#endif
