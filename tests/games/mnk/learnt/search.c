/* What the learnt search claims to be forced, and what must not change its choice. */
#include "boards.h"

#include "games/mnk/bots/learnt/fours.h"
#include "games/mnk/bots/learnt/moves.h"

#include <stdlib.h>

/* Whether the seat wins within `length` moves of both, if each of its own is a four. */
static bool fours_win(const mnk_board *board, int seat, int length);

static bool four_wins(const mnk_board *board, int seat, int cell, int length)
{
    mnk_board next = with_mark(*board, seat, cell);
    int block, other, threats = count_winning_cells(&next, seat, &block);
    if (threats == 0 || count_winning_cells(&next, 1 - seat, &other) > 0)
        return false;
    next = with_mark(next, 1 - seat, block);
    return threats > 1 || fours_win(&next, seat, length - 2);
}

static bool fours_win(const mnk_board *board, int seat, int length)
{
    for (int cell = 0; length >= 3 && cell < board->width * board->height; cell++)
        if (is_empty(board, cell) && four_wins(board, seat, cell, length))
            return true;
    return false;
}

Test(mnk_search, a_win_by_fours_is_real_and_few_are_missed)
{
    static mnk_grid grid;
    games_rng rng = {3};
    int long_wins = 0, missed = 0;
    for (int i = 0; i < 400; i++) {
        mnk_board board =
            i % 4 == 0 ? quiet_board(6, 6, 4, 10, &rng) : quiet_board(8, 8, 5, 24, &rng);
        mnk_grid_set(&grid, &board);
        int first = -1, length = mnk_win_by_fours(&grid, 0, &first);
        cr_assert(length > 0 ? four_wins(&board, 0, first, length) : !fours_win(&board, 0, 3),
                  "Board %d", i);
        cr_assert_eq(grid.tried, 0);
        long_wins += length > 3;
        missed += length == 0 && fours_win(&board, 0, 7);
    }
    cr_assert(long_wins > 40 && missed < long_wins / 4, "%d, %d", long_wins, missed);
}

Test(mnk_search, no_defence_is_left_out)
{
    static mnk_grid grid;
    games_rng rng = {4};
    int threatened = 0;
    for (int i = 0; i < 200; i++) {
        mnk_board board = quiet_board(7 + i % 3, 8, 4 + i % 2, 8 + i % 2 * 16, &rng);
        mnk_grid_set(&grid, &board);
        if (mnk_grid_threat(&grid, 1) < MNK_MAKES_TWO_FOURS)
            continue;
        threatened++;
        mnk_move moves[MNK_MAX_CELLS + 1];
        bool listed[MNK_MAX_CELLS] = {0};
        for (int count = mnk_list_defences(&grid, 0, moves); count > 0; count--)
            listed[moves[count - 1].cell] = true;
        for (int cell = 0; cell < grid.cells; cell++) {
            mnk_board next = with_mark(board, 0, cell);
            if (is_empty(&board, cell) && !listed[cell] && !fours_win(&next, 1, 3))
                cr_assert_fail("Board %d is saved by %d", i, cell);
        }
    }
    cr_assert_gt(threatened, 40);
}

/* Whether the seat to move can get a result above `floor`, which is -1 for a loss or 0 for a draw.
 */
static bool does_better(const mnk_board *board, int floor)
{
    int seat = (int)(board->base.moves % 2), cells = board->width * board->height, block = -1;
    if ((int)board->base.moves == cells)
        return floor < 0;
    if (count_winning_cells(board, seat, &block) > 0)
        return true;
    count_winning_cells(board, 1 - seat, &block);
    for (int cell = 0; cell < cells; cell++) {
        if (is_empty(board, cell) && (block < 0 || cell == block)) {
            mnk_board next = with_mark(*board, seat, cell);
            if (!does_better(&next, -1 - floor))
                return true;
        }
    }
    return false;
}

Test(mnk_search, what_it_calls_forced_is_so_wherever_the_budget_ends)
{
    games_rng rng = {5};
    int wins = 0, losses = 0;
    for (int i = 0; i < 600; i++) {
        mnk_board board =
            i % 2 ? quiet_board(5, 5, 4, 12 + i % 3, &rng) : quiet_board(4, 3, 3, 1 + i % 3, &rng);
        long budget = 1 + games_rng_below(&rng, i % 5 == 0 ? 3000 : 40);
        mnk_engine *engine = engine_on(&board, budget);
        int seat = (int)(board.base.moves % 2);
        int cell = mnk_grid_cell(&engine->grid, mnk_engine_choose(engine, seat, budget, &rng));
        cr_assert(is_empty(&board, cell));
        mnk_board next = with_mark(board, seat, cell);
        wins += engine->score >= MNK_FORCED;
        losses += engine->score <= -MNK_FORCED;
        cr_assert(engine->score < MNK_FORCED || !does_better(&next, -1), "Board %d", i);
        cr_assert(engine->score > -MNK_FORCED || !does_better(&board, -1), "Board %d", i);
        mnk_engine_free(engine);
    }
    cr_assert(wins > 20 && losses > 5, "%d, %d", wins, losses);
}

Test(mnk_search, neither_vectors_nor_earlier_searches_change_a_result)
{
    games_rng rng = {6};
    mnk_engine *kept = mnk_engine_new(mnk_trained_weights());
    for (int i = 0; i < 30; i++) {
        mnk_board board = quiet_board(19 - i % 7, 10 + i % 4, 5 + i % 5, 6, &rng);
        long budget = 100L << games_rng_below(&rng, 6);
        mnk_engine *fresh = engine_on(&board, budget);
        fresh->network.widest = 0;
        cr_assert_eq(mnk_engine_set(kept, &board, budget), GAMES_OK);
        cr_assert_eq(mnk_engine_choose(kept, 0, budget, &(games_rng){1}),
                     mnk_engine_choose(fresh, 0, budget, &(games_rng){1}));
        cr_assert(kept->score == fresh->score && kept->grid.visits == fresh->grid.visits);
        cr_assert_lt(kept->grid.visits, budget + 300);
        mnk_engine_free(fresh);
    }
    mnk_engine_free(kept);
}

static uint32_t table_for(int side, long budget)
{
    mnk_board board = {.width = (uint8_t)side, .height = 4, .line = 4};
    mnk_engine *engine = engine_on(&board, budget);
    uint32_t room = engine->table_room;
    mnk_engine_free(engine);
    return room;
}

Test(mnk_search, the_table_suits_the_board_and_the_budget)
{
    cr_assert_leq(table_for(19, 100), 256);
    cr_assert_leq(table_for(3, 1000000000), 1 << 14);
    cr_assert_eq(table_for(19, 1000000000), 1 << 20);
}
