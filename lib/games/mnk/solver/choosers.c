#include "games/mnk/solver/choosers.h"

enum {
    /* Empty cells with which a position is quick. Few columns and a short line leave few choices.
     */
    QUICK_CELLS = 16,
    QUICK_NARROW_CELLS = 24,
    STANDARD_SHARE = 8, /* Visits for each simulation, where they are quickest. */
    HURRY_SHARE = 8     /* Once the result is known, its length gets one part in so many. */
};

games_speed mnk_perfect_speed(const games_state *state)
{
    const mnk_board *board = (const mnk_board *)state;
    if (!mnk_is_small(board))
        return GAMES_SPEED_REFUSED;
    mnk_shape shape = mnk_shape_of(board);
    int empty = board->width * board->height - (int)state->moves;
    bool is_narrow = board->gravity && board->width <= 8 && shape.line <= 4;
    bool is_quick = mnk_is_same_shape(&shape, &mnk_standard) ||
                    empty <= (is_narrow ? QUICK_NARROW_CELLS : QUICK_CELLS);
    return is_quick ? GAMES_SPEED_QUICK : GAMES_SPEED_SLOW;
}

static games_status status_of(const mnk_solver *solver)
{
    return solver->search.out_of_memory ? GAMES_ERR_MEMORY : GAMES_OK;
}

games_status mnk_choose_perfectly(mnk_solver *solver, games_decision *decision,
                                  games_action *action)
{
    mnk_shape shape = mnk_shape_of((const mnk_board *)decision->state);
    if (!mnk_is_same_shape(&shape, &solver->search.shape) || solver->search.out_of_memory)
        mnk_solver_start(solver, &shape, MNK_USUAL_TABLE);
    mnk_ballot ballot;
    mnk_ballot_open(&ballot, solver, decision, GAMES_NO_ACTION);
    if (decision->evaluations != NULL) {
        mnk_find_every_score(&ballot);
        mnk_ballot_report(&ballot);
    } else {
        mnk_find_best_score(&ballot);
    }
    *action = mnk_ballot_winner(&ballot);
    return status_of(solver);
}

static void spend(mnk_ballot *ballot, void (*find)(mnk_ballot *), uint64_t visits)
{
    mnk_exact_search *search = &ballot->solver->search;
    search->limit = search->visits + visits;
    find(ballot);
}

games_status mnk_check_choice(mnk_ballot *ballot, mnk_solver *solver, games_decision *decision,
                              long budget, games_action *action)
{
    mnk_shape shape = mnk_shape_of((const mnk_board *)decision->state);
    uint64_t visits =
        (uint64_t)budget * (mnk_is_same_shape(&shape, &mnk_standard) ? STANDARD_SHARE : 1);
    /* What an earlier decision left in the table would stretch the budget. */
    mnk_solver_start(solver, &shape, MNK_USUAL_TABLE);
    mnk_ballot_open(ballot, solver, decision, *action);
    spend(ballot, mnk_find_best_result, visits);
    spend(ballot, mnk_find_best_score, visits / HURRY_SHARE);
    *action = mnk_ballot_winner(ballot);
    if (decision->evaluations != NULL) {
        spend(ballot, mnk_find_every_result, visits);
        spend(ballot, mnk_find_every_score, visits / HURRY_SHARE);
    }
    mnk_solver_release(solver);
    return status_of(solver);
}
