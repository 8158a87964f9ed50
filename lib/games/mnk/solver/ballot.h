/* The legal moves of a position, in the order that a bot prefers them, and what the solver has
 * found out about each. */
#ifndef LIB_GAMES_MNK_SOLVER_BALLOT_H
#define LIB_GAMES_MNK_SOLVER_BALLOT_H

#include "games/mnk/solver/solver.h"

#include <games/extras.h>

typedef struct mnk_candidate {
    size_t index; /* Among the decision's legal moves. */
    uint64_t move;
    mnk_bounds bounds;
} mnk_candidate;

typedef struct mnk_ballot {
    mnk_solver *solver;
    const games_decision *decision;
    mnk_position position;
    mnk_candidate moves[MNK_MAX_CHOICES];
    size_t count;
} mnk_ballot;

/* `favourite`, unless it is GAMES_NO_ACTION, and then the others from the centre out. The
 * decision's generator settles ties. The solver must have been started on the board's shape. */
void mnk_ballot_open(mnk_ballot *ballot, mnk_solver *solver, games_decision *decision,
                     games_action favourite);

/* Each of these searches until it knows that much, or gives up. */
void mnk_find_best_result(mnk_ballot *ballot);
void mnk_find_best_score(mnk_ballot *ballot);
void mnk_find_every_result(mnk_ballot *ballot);
void mnk_find_every_score(mnk_ballot *ballot);

/* The first of the moves that are the best by what is known. */
games_action mnk_ballot_winner(const mnk_ballot *ballot);

/* Corrects the decision's evaluations by what is known. */
void mnk_ballot_report(const mnk_ballot *ballot);

#endif
