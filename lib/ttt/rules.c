/* Which boards are valid, which moves are legal, and how a game ends. */
#include "ttt/board.h"

#include "core/events.h"

#include <string.h>

games_status ttt_validity(const ttt_board *board)
{
    int x_lead = games_count_bits(board->marks[0]) - games_count_bits(board->marks[1]);
    if (x_lead < 0)
        return GAMES_ERR_O_STARTED;
    if (x_lead > 1)
        return GAMES_ERR_X_WENT_TWICE;
    int next_seat = x_lead;
    return ttt_has_line(board->marks[next_seat]) ? GAMES_ERR_PLAYED_AFTER_WIN : GAMES_OK;
}

void ttt_arrange(ttt_board *board, unsigned x_cells, unsigned o_cells)
{
    memset(board, 0, sizeof *board);
    board->marks[0] = (uint16_t)x_cells;
    board->marks[1] = (uint16_t)o_cells;
    board->base.game = GAMES_TTT;
    board->base.players = 2;
    board->base.moves = (uint64_t)games_count_bits(x_cells | o_cells);
    bool ongoing = ttt_validity(board) == GAMES_OK && !ttt_board_any_aligned(board) &&
                   board->base.moves < TTT_CELLS;
    board->base.to_move = (int8_t)(ongoing ? (int)(board->base.moves % 2) : GAMES_NOBODY);
}

size_t ttt_max_legal(const games_state *state)
{
    (void)state;
    return TTT_CELLS;
}

size_t ttt_legal(const games_state *state, games_action *out, size_t capacity)
{
    unsigned left = ttt_empty_cells((const ttt_board *)state);
    if (capacity >= TTT_CELLS)
        return ttt_list_cells(left, out);
    size_t count = 0;
    for (; left != 0; left &= left - 1)
        LIST_ADD(out, capacity, count, games_lowest_bit(left));
    return count;
}

games_status ttt_check(const games_state *state, games_action action)
{
    if (action < 0 || action >= TTT_CELLS)
        return GAMES_ERR_NOT_A_MOVE;
    return ttt_empty_cells((const ttt_board *)state) >> action & 1 ? GAMES_OK
                                                                   : GAMES_ERR_CELL_TAKEN;
}

static void tell(games_events *events, ttt_event_type type, int seat, games_action action)
{
    games_events_add(events, (games_event){.game = GAMES_TTT,
                                           .type = (uint8_t)type,
                                           .seat = (int8_t)seat,
                                           .value = action});
}

games_status ttt_apply(games_state *state, games_action action, games_events *events)
{
    TRY(ttt_check(state, action));
    ttt_board *board = (ttt_board *)state;
    int seat = (int)state->to_move;
    board->marks[seat] |= (uint16_t)(1U << action);
    state->moves++;
    bool won = ttt_has_line(board->marks[seat]);
    state->to_move = (int8_t)(won || state->moves == TTT_CELLS ? GAMES_NOBODY : 1 - seat);

    tell(events, TTT_EVENT_MOVE, seat, action);
    if (games_is_over(state))
        tell(events, won ? TTT_EVENT_WIN : TTT_EVENT_DRAW, won ? seat : GAMES_NOBODY, action);
    return GAMES_OK;
}

double ttt_score(const games_state *state, int seat)
{
    const ttt_board *board = (const ttt_board *)state;
    return ttt_has_line(board->marks[seat]) - ttt_has_line(board->marks[1 - seat]);
}
