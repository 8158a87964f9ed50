/* How good each move is: a proof if there is one, and else the search's score as a chance. */
#ifndef LIB_GAMES_MNK_BOTS_EVALUATION_H
#define LIB_GAMES_MNK_BOTS_EVALUATION_H

#include "games/mnk/bots/analysis.h"
#include "games/mnk/solver/ballot.h"

#include <games/extras.h>

/* Fills the decision's evaluations, once `hard` has made its choice with that budget. */
void mnk_evaluate(mnk_analysis *analysis, games_decision *decision, const mnk_ballot *solved,
                  games_action choice, long budget);

#endif
