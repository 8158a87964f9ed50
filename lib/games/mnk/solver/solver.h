/* The exact scores of moves on a small board, from the book or by search. */
#ifndef LIB_GAMES_MNK_SOLVER_SOLVER_H
#define LIB_GAMES_MNK_SOLVER_SOLVER_H

#include "games/mnk/solver/book.h"
#include "games/mnk/solver/search.h"

enum { MNK_USUAL_TABLE = 48 << 20 }; /* Under 64 MiB, with the table that it grows from. */

/* All zeros is a solver that has not been started. */
typedef struct mnk_solver {
    mnk_exact_search search;
    mnk_book book;
    int widest; /* The processor's vectors, once it has been asked, which is slow. */
} mnk_solver;

/* Forgets all, and takes the library's book if the shape has one. */
void mnk_solver_start(mnk_solver *solver, const mnk_shape *shape, size_t table_bytes);
void mnk_solver_release(mnk_solver *solver);

/* Narrows the bounds of a move's score to one side of `target`, unless the search gives up. */
void mnk_test_move(mnk_solver *solver, mnk_position position, uint64_t move, int target,
                   mnk_bounds *bounds);

/* The target to test next, for bounds that have not met. */
int mnk_next_target(mnk_bounds bounds);

/* Tests a move until its bounds meet, or the search gives up. */
void mnk_solve_move(mnk_solver *solver, mnk_position position, uint64_t move, mnk_bounds *bounds);

/* What is known of a move with no search: its score if it ends the game or is in the book. */
mnk_bounds mnk_first_bounds(const mnk_solver *solver, mnk_position position, uint64_t move);

#endif
