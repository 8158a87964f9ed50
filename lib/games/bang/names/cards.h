/* The names that records and views give to cards, characters, roles and steps. */
#ifndef LIB_GAMES_BANG_NAMES_CARDS_H
#define LIB_GAMES_BANG_NAMES_CARDS_H

#include "games/bang/table/card.h"
#include "text/span.h"
#include "text/writer.h"

enum { BANG_MAX_CARD_NAME = sizeof "ten_gallon_hat:10C" };

extern const char *const bang_role_names[BANG_ROLES];
extern const char *const bang_step_names[BANG_STEP_PLAY + 1];
void bang_list_character_names(const char *names[BANG_CHARACTERS]);

extern const char *const bang_suit_names[BANG_SPADES + 1];

/* "10D", and "bang:10D". */
void bang_write_rank_and_suit(bang_face face, games_writer *out);
games_status bang_read_rank_and_suit(games_span name, bang_kind kind, bang_face *face);
void bang_write_face(bang_face face, games_writer *out);
games_status bang_read_face(games_span name, bang_face *face);

#endif
