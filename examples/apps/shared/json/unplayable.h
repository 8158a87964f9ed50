/* Why a card of a Bang! player has no move. The library has the reasons. */
#ifndef SHARED_JSON_UNPLAYABLE_H
#define SHARED_JSON_UNPLAYABLE_H

#include <games/games.h>
#include <jansson.h>

/* For each such card of the seat to move, by its name, the reasons, one a line. `names` are the
 * seats'. A new reference, or NULL if memory runs out. */
json_t *unplayable_cards(const bang_game *game, const json_t *names, const char *lang);

/* The same for the green cards in front of `viewer`, and for anybody's that are not ready. */
json_t *unusable_cards(const bang_game *game, int viewer, const json_t *names, const char *lang);

#endif
