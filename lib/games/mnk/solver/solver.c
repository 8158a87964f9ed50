#include "games/mnk/solver/solver.h"

#include "base/processor.h"

void mnk_solver_start(mnk_solver *solver, const mnk_shape *shape, size_t table_bytes)
{
    bool is_standard = mnk_is_same_shape(shape, &mnk_standard);
#ifdef WITH_AVX2
    if (is_standard && solver->widest == 0)
        solver->widest = games_widest_vector();
#endif
    mnk_exact_release(&solver->search);
    mnk_exact_start(&solver->search, shape, table_bytes, solver->widest);
    solver->book = is_standard ? mnk_opening_book() : (mnk_book){0};
}

void mnk_solver_release(mnk_solver *solver)
{
    mnk_exact_release(&solver->search);
}

mnk_bounds mnk_first_bounds(const mnk_solver *solver, mnk_position position, uint64_t move)
{
    const mnk_shape *shape = &solver->search.shape;
    int empty = games_count_bits(mnk_empty_cells(shape, position)), score;
    if (mnk_lines_in(shape, position.own | move) != 0)
        return (mnk_bounds){(empty + 1) / 2, (empty + 1) / 2};
    if (mnk_book_find(solver->book, mnk_after(position, move), &score))
        return (mnk_bounds){-score, -score};
    return (mnk_bounds){-(empty / 2), (empty - 1) / 2};
}

void mnk_test_move(mnk_solver *solver, mnk_position position, uint64_t move, int target,
                   mnk_bounds *bounds)
{
    if (bounds->least >= target || bounds->most < target)
        return;
    int score = -mnk_exact_bound(&solver->search, mnk_after(position, move), 1 - target);
    if (!mnk_has_given_up(&solver->search))
        *(score >= target ? &bounds->least : &bounds->most) = score;
}

/* Outwards from a draw. Halving the range would take fewer tests, but longer. */
int mnk_next_target(mnk_bounds bounds)
{
    return bounds.least >= 0 ? bounds.least + 1 : bounds.most < 0 ? bounds.most : 0;
}

void mnk_solve_move(mnk_solver *solver, mnk_position position, uint64_t move, mnk_bounds *bounds)
{
    while (bounds->least < bounds->most && !mnk_has_given_up(&solver->search))
        mnk_test_move(solver, position, move, mnk_next_target(*bounds), bounds);
}
