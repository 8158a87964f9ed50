/* The mnk_board handle: copying and freeing it, moves, queries and conversions. */
#include "games/mnk/rules.h"

#include "engine/events.h"
#include "engine/game.h"
#include "games/mnk/lines.h"
#include "marks/text.h"
#include "text/error.h"
#include "text/writer.h"

#include <stdlib.h>

mnk_board *mnk_board_clone(const mnk_board *board, games_error *error)
{
    return games_duplicate(board, sizeof *board, error);
}

void mnk_board_free(mnk_board *board)
{
    free(board);
}

int mnk_board_width(const mnk_board *board)
{
    return board != NULL ? board->width : 0;
}

int mnk_board_height(const mnk_board *board)
{
    return board != NULL ? board->height : 0;
}

int mnk_board_line(const mnk_board *board)
{
    return board != NULL ? board->line : 0;
}

bool mnk_board_has_gravity(const mnk_board *board)
{
    return board != NULL && board->gravity;
}

games_status mnk_board_check(const mnk_board *board, int row, int column)
{
    TRY(games_check_ongoing(mnk_board_as_const_state(board)));
    games_action action = mnk_cell_to_action((mnk_cell){row, column});
    return action == GAMES_NO_ACTION ? GAMES_ERR_OFF_BOARD : mnk_check(&board->base, action);
}

games_status mnk_board_apply(mnk_board *board, int row, int column)
{
    TRY(mnk_board_check(board, row, column));
    return mnk_play(&board->base, mnk_action_at(row, column));
}

mnk_board *mnk_board_after(const mnk_board *board, int row, int column, games_error *error)
{
    if (games_report(error, mnk_board_check(board, row, column)) != GAMES_OK)
        return NULL;
    mnk_board *next = mnk_board_clone(board, error);
    mnk_board_apply(next, row, column);
    return next;
}

games_status mnk_board_landing(const mnk_board *board, int column, mnk_cell *cell)
{
    if (board == NULL || cell == NULL)
        return GAMES_ERR_ARGUMENT;
    if (column < 0 || column >= board->width)
        return GAMES_ERR_OFF_BOARD;
    for (int row = board->height - 1; row >= 0; row--) {
        if (mnk_board_cell(board, row, column) == MNK_EMPTY) {
            *cell = (mnk_cell){row, column};
            return GAMES_OK;
        }
    }
    return GAMES_ERR_COLUMN_FULL;
}

mnk_mark mnk_board_cell(const mnk_board *board, int row, int column)
{
    if (board == NULL || row < 0 || row >= board->height || column < 0 || column >= board->width)
        return MNK_NO_CELL;
    return board->marks[0].rows[row] >> column & 1   ? MNK_X
           : board->marks[1].rows[row] >> column & 1 ? MNK_O
                                                     : MNK_EMPTY;
}

size_t mnk_board_moves(const mnk_board *board)
{
    return board != NULL ? (size_t)board->base.moves : 0;
}

int mnk_board_to_move(const mnk_board *board)
{
    return board != NULL ? board->base.to_move : GAMES_NOBODY;
}

bool mnk_board_is_over(const mnk_board *board)
{
    return board != NULL && games_is_over(&board->base);
}

int mnk_board_winner(const mnk_board *board)
{
    return board != NULL ? board->winner : GAMES_NOBODY;
}

size_t mnk_board_winning_cells(const mnk_board *board, mnk_cell *out, size_t capacity)
{
    if (board == NULL || board->winner == GAMES_NOBODY)
        return 0;
    games_marks_cells winning = mnk_winning_cells(board);
    size_t count = 0;
    for (int row = 0; row < board->height; row++)
        for (uint32_t left = winning.rows[row]; left != 0; left &= left - 1)
            LIST_ADD(out, capacity, count, ((mnk_cell){row, games_lowest_bit(left)}));
    return count;
}

size_t mnk_board_text(const mnk_board *board, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (board != NULL) {
        games_marks_board marks = mnk_as_marks(board);
        games_marks_write_rows(&marks, '\n', &out);
    }
    return out.length;
}

games_action mnk_cell_to_action(mnk_cell cell)
{
    if (cell.row < 0 || cell.row >= MNK_MAX_SIDE || cell.column < 0 || cell.column >= MNK_MAX_SIDE)
        return GAMES_NO_ACTION;
    return mnk_action_at(cell.row, cell.column);
}

games_status mnk_cell_from_action(games_action action, mnk_cell *cell)
{
    if (cell == NULL)
        return GAMES_ERR_ARGUMENT;
    if (!mnk_is_action(action))
        return GAMES_ERR_NOT_A_MOVE;
    *cell = mnk_cell_at(action);
    return GAMES_OK;
}

games_status mnk_event_at(const games_events *events, size_t index, int viewer, mnk_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, &mnk_rules, &stored));
    *event = (mnk_event){(mnk_event_type)stored.type, stored.seat, mnk_cell_at(stored.value)};
    return GAMES_OK;
}

games_state *mnk_board_as_state(mnk_board *board)
{
    return (games_state *)board;
}

const games_state *mnk_board_as_const_state(const mnk_board *board)
{
    return (const games_state *)board;
}

mnk_board *mnk_board_from_state(games_state *state)
{
    return games_is(state, &mnk_rules) ? (mnk_board *)state : NULL;
}

const mnk_board *mnk_board_from_const_state(const games_state *state)
{
    return games_is(state, &mnk_rules) ? (const mnk_board *)state : NULL;
}
