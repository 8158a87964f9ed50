/* What `hard` tells of a position besides its letter. */
#ifndef LIB_GAMES_HANGMAN_BOTS_ADVICE_H
#define LIB_GAMES_HANGMAN_BOTS_ADVICE_H

#include <games/extras.h>

/* Completes the decision's evaluations when no word of the dictionary fits. */
void hangman_evaluate_by_spelling(games_decision *decision);

/* For the strategy. */
games_status hangman_believe(games_decision *decision, int viewer, games_writer *out);
games_status hangman_imagine(games_decision *decision, int viewer, games_state *world);
void hangman_reason(games_decision *decision, const games_teller *teller,
                    const games_evaluation *move, games_writer *out);

#endif
