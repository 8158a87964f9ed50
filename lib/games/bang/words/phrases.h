/* Bang!'s phrases in each language: those of the game, and those of its cards. */
#ifndef LIB_GAMES_BANG_WORDS_PHRASES_H
#define LIB_GAMES_BANG_WORDS_PHRASES_H

#include <games/rules.h>

extern const games_phrase bang_en_phrases[], bang_fr_phrases[];
extern const games_phrase bang_cards_en_phrases[], bang_cards_fr_phrases[];

#endif
