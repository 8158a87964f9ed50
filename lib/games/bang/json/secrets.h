/* What a snapshot holds beyond the view of everything: the generator, who knows what, and how the
 * game began. */
#ifndef LIB_BANG_JSON_SECRETS_H
#define LIB_BANG_JSON_SECRETS_H

#include "bang/table/game.h"
#include "core/fields.h"
#include "core/writer.h"

/* A part of games_ops. */
void bang_write_secrets(const games_state *state, games_writer *out);

/* The cards must be in their places. */
void bang_read_secrets(bang_game *game, games_field snapshot);

#endif
