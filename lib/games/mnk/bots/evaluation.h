/* How good each move is: a proof if there is one, and else the search's score as a chance. */
#ifndef LIB_GAMES_MNK_BOTS_EVALUATION_H
#define LIB_GAMES_MNK_BOTS_EVALUATION_H

#include "games/mnk/bots/analysis.h"
#include "games/mnk/bots/learnt/engine.h"
#include "games/mnk/solver/ballot.h"

#include <games/extras.h>

typedef struct mnk_choice {
    games_action move;
    bool is_lost; /* Choosing found that every move loses. */
} mnk_choice;

/* Fills the decision's evaluations, once `hard` has made its choice with that budget. The
 * moves are scored by `engine`, which is set to the position, or if it is NULL by the analysis. */
void mnk_evaluate(mnk_analysis *analysis, mnk_engine *engine, games_decision *decision,
                  const mnk_ballot *solved, mnk_choice choice, long budget);

#endif
