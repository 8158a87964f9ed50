/* What the bots ask of the solver. */
#ifndef LIB_GAMES_MNK_SOLVER_CHOOSERS_H
#define LIB_GAMES_MNK_SOLVER_CHOOSERS_H

#include "games/mnk/solver/ballot.h"

games_speed mnk_perfect_speed(const games_state *state);

/* `perfect`, on a small board. The solver keeps what it has learnt of the shape. */
games_status mnk_choose_perfectly(mnk_solver *solver, games_decision *decision,
                                  games_action *action);

/* Replaces `action` if the budget is enough to find a better one, on a small board. If the decision
 * has evaluations, the ballot is then ready to report. */
games_status mnk_check_choice(mnk_ballot *ballot, mnk_solver *solver, games_decision *decision,
                              long budget, games_action *action);

#endif
