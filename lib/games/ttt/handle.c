/* The ttt_board handle: creating and freeing it, moves, queries and conversions. */
#include "games/ttt/rules.h"

#include "engine/events.h"
#include "text/error.h"
#include "text/span.h"

#include <stdlib.h>

ttt_board *ttt_board_new(games_error *error)
{
    ttt_board board;
    ttt_arrange(&board, 0, 0);
    return ttt_board_clone(&board, error);
}

ttt_board *ttt_board_clone(const ttt_board *board, games_error *error)
{
    return games_duplicate(board, sizeof *board, error);
}

void ttt_board_free(ttt_board *board)
{
    free(board);
}

static games_action action_at(int row, int column)
{
    return ttt_cell_to_action((ttt_cell){row, column});
}

games_status ttt_board_check(const ttt_board *board, int row, int column)
{
    if (board == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(ttt_validity(board));
    if (games_is_over(&board->base))
        return GAMES_ERR_GAME_OVER;
    games_action action = action_at(row, column);
    return action == GAMES_NO_ACTION ? GAMES_ERR_OFF_BOARD : ttt_check(&board->base, action);
}

games_status ttt_board_apply(ttt_board *board, int row, int column)
{
    TRY(ttt_board_check(board, row, column));
    return ttt_play(&board->base, action_at(row, column));
}

ttt_board *ttt_board_after(const ttt_board *board, int row, int column, games_error *error)
{
    if (games_report(error, ttt_board_check(board, row, column)) != GAMES_OK)
        return NULL;
    ttt_board *next = ttt_board_clone(board, error);
    ttt_board_apply(next, row, column);
    return next;
}

ttt_mark ttt_board_cell(const ttt_board *board, int row, int column)
{
    games_action index = action_at(row, column);
    if (board == NULL || index == GAMES_NO_ACTION)
        return TTT_NO_CELL;
    return board->marks[0] >> index & 1 ? TTT_X : board->marks[1] >> index & 1 ? TTT_O : TTT_EMPTY;
}

bool ttt_board_is_playable(const ttt_board *board, int row, int column)
{
    return ttt_board_cell(board, row, column) == TTT_EMPTY;
}

size_t ttt_board_moves(const ttt_board *board)
{
    return board != NULL ? (size_t)board->base.moves : 0;
}

int ttt_board_to_move(const ttt_board *board)
{
    return board != NULL ? board->base.to_move : GAMES_NOBODY;
}

static bool is_valid(const ttt_board *board)
{
    return board != NULL && ttt_validity(board) == GAMES_OK;
}

bool ttt_board_is_over(const ttt_board *board)
{
    return is_valid(board) && games_is_over(&board->base);
}

games_status ttt_board_outcome(const ttt_board *board, ttt_outcome *outcome)
{
    if (board == NULL || outcome == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(ttt_validity(board));
    if (ttt_board_any_aligned(board))
        *outcome = TTT_WIN;
    else
        *outcome = games_is_over(&board->base) ? TTT_DRAW : TTT_ONGOING;
    return GAMES_OK;
}

int ttt_board_winner(const ttt_board *board)
{
    if (!is_valid(board) || !ttt_board_any_aligned(board))
        return GAMES_NOBODY;
    return ttt_has_line(board->marks[0]) ? 0 : 1;
}

ttt_mark ttt_seat_mark(int seat)
{
    return seat == 0 ? TTT_X : seat == 1 ? TTT_O : TTT_NO_CELL;
}

bool ttt_mark_belongs_to(char mark, int seat)
{
    return mark != '\0' && games_upper(mark) == (char)ttt_seat_mark(seat);
}

games_action ttt_cell_to_action(ttt_cell cell)
{
    if (cell.row < 0 || cell.row >= TTT_SIDE || cell.column < 0 || cell.column >= TTT_SIDE)
        return GAMES_NO_ACTION;
    return TTT_SIDE * cell.row + cell.column;
}

games_status ttt_cell_from_action(games_action action, ttt_cell *cell)
{
    if (cell == NULL)
        return GAMES_ERR_ARGUMENT;
    if (action < 0 || action >= TTT_CELLS)
        return GAMES_ERR_NOT_A_MOVE;
    *cell = ttt_cell_at(action);
    return GAMES_OK;
}

games_status ttt_event_at(const games_events *events, size_t index, int viewer, ttt_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, &ttt_rules, &stored));
    *event = (ttt_event){(ttt_event_type)stored.type, stored.seat, ttt_cell_at(stored.value)};
    return GAMES_OK;
}

games_state *ttt_board_as_state(ttt_board *board)
{
    return is_valid(board) ? &board->base : NULL;
}

const games_state *ttt_board_as_const_state(const ttt_board *board)
{
    return is_valid(board) ? &board->base : NULL;
}

ttt_board *ttt_board_from_state(games_state *state)
{
    return games_is(state, &ttt_rules) ? (ttt_board *)state : NULL;
}

const ttt_board *ttt_board_from_const_state(const games_state *state)
{
    return games_is(state, &ttt_rules) ? (const ttt_board *)state : NULL;
}
