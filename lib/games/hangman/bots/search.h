/* Choosing a letter when some words of the dictionary fit. */
#ifndef LIB_GAMES_HANGMAN_BOTS_SEARCH_H
#define LIB_GAMES_HANGMAN_BOTS_SEARCH_H

#include "games/hangman/bots/lexicon.h"

#include <games/bot.h>

/* The untried letter that most candidates hold; among equals, the first in the alphabet. */
int hangman_commonest_letter(hangman_position position);

/* The letter that starts the plan losing the fewest candidates, of the plans that the budget
 * reaches. It reorders the candidates. */
games_status hangman_search(const hangman_lexicon *lexicon, hangman_position position,
                            int simulations, int *letter);

/* Completes each of `moves` from the best plan that starts with its letter, of those that the
 * budget reaches for every letter alike. There must be a candidate. */
games_status hangman_evaluate_letters(const hangman_lexicon *lexicon, hangman_position position,
                                      int simulations, games_evaluation *moves, size_t count);

#endif
