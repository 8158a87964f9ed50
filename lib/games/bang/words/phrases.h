/* Bang!'s phrases in each language: those of the game, and those of its cards.
 * They are so many that each list is sorted by key, for a binary search. */
#ifndef LIB_GAMES_BANG_WORDS_PHRASES_H
#define LIB_GAMES_BANG_WORDS_PHRASES_H

#include <games/rules.h>

extern const games_phrase bang_en_phrases[], bang_fr_phrases[];
extern const games_phrase bang_cards_en_phrases[], bang_cards_fr_phrases[];
extern const size_t bang_phrase_count, bang_card_phrase_count;

#endif
