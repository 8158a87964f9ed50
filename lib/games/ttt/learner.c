/* Observations and indexes. An index is a cell. */
#include "games/ttt/ops.h"

#include "games/ttt/rules.h"
#include "learn/bits.h"
#include "learn/learner.h"

enum { MINE, THEIRS, MY_TURN };
enum { OBSERVATION = 2 * TTT_CELLS + 1 };

static void plan(const games_state *state, games_plan *plan)
{
    (void)state;
    games_plan_add(plan, MINE, "mine", TTT_SIDE, TTT_SIDE, 1);
    games_plan_add(plan, THEIRS, "theirs", TTT_SIDE, TTT_SIDE, 1);
    games_plan_add(plan, MY_TURN, "my_turn", 0, 1, 1);
    plan->index_count = TTT_CELLS;
}

static inline void write_cells(unsigned cells, uint8_t *out)
{
    games_spread_eight(cells, out);
    out[8] = cells >> 8 & 1;
}

static inline void write_observation(unsigned mine, unsigned theirs, bool my_turn, uint8_t *out)
{
    write_cells(mine, out);
    write_cells(theirs, out + TTT_CELLS);
    out[OBSERVATION - 1] = my_turn;
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    const ttt_board *board = (const ttt_board *)row->state;
    write_observation(board->marks[seat], board->marks[1 - seat], seat == row->state->to_move, out);
}

static void allow(const games_row *row, uint8_t *legal)
{
    unsigned cells = ttt_empty_cells((const ttt_board *)row->state);
    legal[0] = (uint8_t)cells;
    legal[1] = (uint8_t)(cells >> 8);
}

/* With no branch on who won: a game ends every eighth step or so, and nothing could predict it. */
static inline void step(ttt_board *board, size_t i, int32_t cell, games_outputs out)
{
    static const float rewards[3][2] = {{0, 0}, {1, -1}, {-1, 1}};
    unsigned seat = (unsigned)board->base.to_move;
    unsigned mover = board->marks[seat] | 1U << cell;
    unsigned next = board->marks[1 - seat];
    unsigned won = ttt_has_line(mover);
    unsigned over = won | ((mover | next) == TTT_ALL_CELLS);
    unsigned keep = over - 1;
    mover &= keep;
    next &= keep;
    board->marks[seat] = (uint16_t)mover;
    board->marks[1 - seat] = (uint16_t)next;
    board->base.moves = (board->base.moves + 1) & keep;
    board->base.to_move = (int)((1 - seat) & keep);
    out.seats[i] = (int8_t)board->base.to_move;
    memcpy(&out.rewards[2 * i], rewards[won << seat], sizeof *rewards);
    out.ended[i] = (uint8_t)over;
    write_observation(next, mover, true, out.observations + i * OBSERVATION);
    write_cells(~(mover | next), out.masks + i * TTT_CELLS);
}

static bool step_all(games_state *states, size_t count, const int32_t *indexes, games_outputs out)
{
    ttt_board *boards = (ttt_board *)states;
    for (size_t i = 0; i < count; i++)
        if ((uint32_t)indexes[i] >= TTT_CELLS || !(ttt_empty_cells(&boards[i]) >> indexes[i] & 1))
            return false;
    for (size_t i = 0; i < count; i++)
        step(&boards[i], i, indexes[i], out);
    return true;
}

const games_learner ttt_learner = {.plan = plan,
                                   .observe = observe,
                                   .allow = allow,
                                   .action_at = games_index_as_action,
                                   .index_of = games_action_as_index,
                                   .step_all = step_all};
