#include "games/mnk/rules.h"

#include "marks/events.h"

#include <string.h>

/* Four cells at a time from a table, which leaves no branch to mispredict. */
static size_t list_empty_cells(const mnk_board *board, games_action *out)
{
    static const games_action members[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    size_t count = 0;
    for (int row = 0, width = board->width, height = board->height; row < height; row++) {
        uint32_t empty = mnk_empty_in_row(board, row);
        for (int column = 0; column < MNK_MAX_SIDE && column < width; column += 4, empty >>= 4) {
            games_action four[4];
            for (int i = 0; i < 4; i++)
                four[i] = mnk_action_at(row, column) + members[empty & 15][i];
            memcpy(out + count, four, sizeof four);
            count += sizes[empty & 15];
        }
    }
    return count;
}

size_t mnk_list_open(const mnk_board *board, games_action out[MNK_LIST_ROOM])
{
    if (!board->gravity)
        return list_empty_cells(board, out);
    size_t count = 0;
    for (int column = 0; column < board->width; column++) {
        int row = mnk_row_on_top(board, column);
        out[count] = mnk_action_at(row, column);
        count += row >= 0;
    }
    return count;
}

size_t mnk_index_count(const games_state *state)
{
    const mnk_board *board = (const mnk_board *)state;
    return (size_t)board->width * (board->gravity ? 1 : board->height);
}

int32_t mnk_index_of(const games_state *state, games_action action)
{
    const mnk_board *board = (const mnk_board *)state;
    mnk_cell cell = mnk_cell_at(action);
    return board->gravity ? cell.column : board->width * cell.row + cell.column;
}

size_t mnk_legal(const games_state *state, games_action *out)
{
    _Static_assert((int)MNK_LIST_ROOM <= MNK_ACTIONS, "`out` has room for every action");
    return mnk_list_open((const mnk_board *)state, out);
}

games_status mnk_check(const games_state *state, games_action action)
{
    const mnk_board *board = (const mnk_board *)state;
    if (!mnk_is_action(action))
        return GAMES_ERR_NOT_A_MOVE;
    mnk_cell cell = mnk_cell_at(action);
    if (cell.row >= board->height || cell.column >= board->width)
        return GAMES_ERR_OFF_BOARD;
    if (mnk_taken_in_column(board, cell.column) >> cell.row & 1)
        return GAMES_ERR_CELL_TAKEN;
    bool floats = board->gravity && cell.row != mnk_row_on_top(board, cell.column);
    return floats ? GAMES_ERR_FLOATING_MARK : GAMES_OK;
}

static inline void mark(mnk_board *board, games_action action)
{
    int seat = board->base.to_move;
    if (mnk_add_mark(&board->marks[seat], mnk_cell_at(action), board->line))
        board->winner = seat;
    mnk_pass_turn(board);
}

void mnk_apply(games_state *state, games_action action, games_turn *with)
{
    mnk_board *board = (mnk_board *)state;
    mark(board, action);
    if (state->to_move == GAMES_NOBODY)
        games_marks_log_end(with, board->winner != GAMES_NOBODY);
}

games_status mnk_play(games_state *state, games_action action)
{
    TRY(mnk_check(state, action));
    state->moves++;
    mark((mnk_board *)state, action);
    return GAMES_OK;
}

double mnk_score(const games_state *state, int seat)
{
    int winner = ((const mnk_board *)state)->winner;
    return (winner == seat) - (winner == 1 - seat);
}
