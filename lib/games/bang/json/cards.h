/* Cards as JSON, written and read. A reader refuses the kinds that the game does not have. */
#ifndef LIB_GAMES_BANG_JSON_CARDS_H
#define LIB_GAMES_BANG_JSON_CARDS_H

#include "games/bang/table/game.h"
#include "text/writer.h"
#include "json/fields.h"

/* null for no card. */
void bang_json_card(games_writer *out, const char *key, bang_card card);

/* An array of names. */
void bang_json_cards(games_writer *out, const char *key, const bang_card *cards, size_t count);
bang_list bang_field_cards(const bang_game *game, games_field array, int most);

/* Sorted cards that lie in no one place, as {"bang": ["2C", "3C"], "beer": ["6H"]}. */
void bang_json_by_kind(games_writer *out, const char *key, const bang_list *cards);
bang_list bang_field_by_kind(const bang_game *game, games_field object);

#endif
