/* Choosing a letter when no word of the dictionary fits. */
#ifndef LIB_GAMES_HANGMAN_BOTS_FALLBACK_H
#define LIB_GAMES_HANGMAN_BOTS_FALLBACK_H

#include "games/hangman/dict/dict.h"

enum { HANGMAN_BLANK = '_' };

/* The untried letter likeliest to fill a blank of a pattern such as "MA____", going by what stands
 * between the same neighbours in the dictionary's words. */
int hangman_guess_by_spelling(const hangman_dict *dict, const char *pattern, uint32_t tried);

#endif
