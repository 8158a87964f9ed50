/* What a game is dealt from. */
#ifndef LIB_GAMES_BANG_SETUP_DECKS_H
#define LIB_GAMES_BANG_SETUP_DECKS_H

#include "games/bang/table/list.h"

/* Sorted. */
void bang_list_usual_deck(bang_list *deck, bool dodge_city);

/* Whether a list is that deck, in any order. */
bool bang_is_usual_deck(const bang_list *cards, bool dodge_city);

/* In the order that they are shuffled from. */
void bang_list_roles(bang_list *roles, int players);
void bang_list_characters(bang_list *characters, bool with_sid, bool dodge_city);

#endif
