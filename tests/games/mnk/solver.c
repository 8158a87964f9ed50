/* The inside of the solver: its table, its vectors and its book. */
#include "games/mnk/solver/solver.h"

#include "base/rng.h"

#include <criterion/criterion.h>

/* Random moves of four in a row, none of which makes a line, and last one more in `move`. */
static mnk_position random_position(games_rng *rng, int marks, uint64_t *move)
{
    for (mnk_position position = {0};;) {
        *move =
            mnk_open_cells(&mnk_standard, position) & mnk_standard.choices[games_rng_below(rng, 7)];
        if (mnk_lines_in(&mnk_standard, position.own | *move) != 0)
            position = (mnk_position){0};
        else if (*move != 0 && mnk_mark_count(position) == marks)
            return position;
        else if (*move != 0)
            position = mnk_after(position, *move);
    }
}

static int score_of(mnk_solver *solver, mnk_position position, uint64_t move)
{
    mnk_bounds bounds = mnk_first_bounds(solver, position, move);
    mnk_solve_move(solver, position, move, &bounds);
    return bounds.least;
}

Test(solver, the_table_keeps_wide_keys_apart_as_it_grows)
{
    enum { KEYS = 3000 };
    mnk_table table;
    cr_assert(mnk_table_start(&table, 4 << 20, 64));
    size_t first_size = table.size;
    for (uint64_t i = 1; i <= KEYS; i++)
        cr_assert(mnk_table_keep(&table, games_rng_mix(i), (mnk_bounds){-3, (int)(i % 20)}, i));
    cr_assert_gt(table.size, first_size);
    int kept = 0;
    for (uint64_t i = 1; i <= KEYS; i++) {
        mnk_bounds found = mnk_table_find(&table, games_rng_mix(i));
        kept += found.least == -3 && found.most == (int)(i % 20);
        found = mnk_table_find(&table, games_rng_mix(i) ^ UINT64_C(1) << (MNK_KEPT_BITS + i % 16));
        cr_assert(found.least == -MNK_WIDEST && found.most == MNK_WIDEST);
    }
    cr_assert_gt(kept, KEYS * 9 / 10);
    mnk_table_release(&table);
}

/* `hard` counts visits, so they must be as alike as the scores. */
Test(solver, searches_alike_with_and_without_vectors_and_scores_alike_in_a_tiny_table)
{
    mnk_solver plain = {.widest = 16}, widest = {0}, cramped = {0};
    mnk_solver_start(&plain, &mnk_standard, MNK_USUAL_TABLE);
    mnk_solver_start(&widest, &mnk_standard, MNK_USUAL_TABLE);
    mnk_solver_start(&cramped, &mnk_standard, 1024);
    games_rng rng = {1};
    for (int i = 0; i < 60; i++) {
        uint64_t move;
        mnk_position position = random_position(&rng, 14 + i % 4, &move);
        int score = score_of(&plain, position, move);
        cr_assert_eq(score_of(&widest, position, move), score);
        cr_assert_eq(score_of(&cramped, position, move), score);
    }
    cr_assert(plain.search.visits > 0 && plain.search.visits == widest.search.visits);
    mnk_solver_release(&plain);
    mnk_solver_release(&widest);
    mnk_solver_release(&cramped);
}

enum { BOOK_DEPTH = 8 };

Test(solver, the_book_has_every_early_position_with_the_score_of_its_best_move)
{
    mnk_solver solver = {0};
    mnk_solver_start(&solver, &mnk_standard, MNK_USUAL_TABLE);
    cr_assert_leq(solver.book.count * MNK_BOOK_LINE, 512000);
    games_rng rng = {2};
    for (int i = 0; i < 5000; i++) {
        uint64_t move;
        mnk_position before = random_position(&rng, i % (BOOK_DEPTH - 1), &move);
        mnk_position position = mnk_after(before, move);
        int best = -MNK_WIDEST;
        for (uint64_t open = mnk_open_cells(&mnk_standard, position); open; open &= open - 1) {
            int score = score_of(&solver, position, open & (0 - open));
            best = score > best ? score : best;
        }
        cr_assert_eq(score_of(&solver, before, move), -best);
    }
    cr_assert_eq(solver.search.visits, 0);
    mnk_solver_release(&solver);
}

Test(solver, the_book_agrees_with_a_search)
{
    mnk_solver with = {0}, without = {0};
    mnk_solver_start(&with, &mnk_standard, MNK_USUAL_TABLE);
    mnk_solver_start(&without, &mnk_standard, MNK_USUAL_TABLE);
    without.book = (mnk_book){0};
    games_rng rng = {3};
    for (int i = 0; i < 10; i++) {
        uint64_t move;
        mnk_position position = random_position(&rng, BOOK_DEPTH - 1, &move);
        cr_assert_eq(score_of(&with, position, move), score_of(&without, position, move));
    }
    cr_assert(with.search.visits == 0 && without.search.visits > 0);
    mnk_solver_release(&with);
    mnk_solver_release(&without);
}
