#include "games/ttt/rules.h"

#include "marks/events.h"

#include <string.h>

#define HAS_ROW(c) (((c) & (c) >> 1 & (c) >> 2 & TTT_LEFT_COLUMN) != 0)
#define HAS_COLUMN(c) (((c) & (c) >> 3 & (c) >> 6) != 0)
#define HAS_DIAGONAL(c) ((~(c)&TTT_FALLING_DIAGONAL) == 0 || (~(c)&TTT_RISING_DIAGONAL) == 0)
#define LINES_IN(c)                                                                                \
    (HAS_ROW(c) * TTT_A_ROW | HAS_COLUMN(c) * TTT_A_COLUMN | HAS_DIAGONAL(c) * TTT_A_DIAGONAL)

/* Each step appends an octal digit, and so a row, to the set. */
#define ONE_ROW(c)                                                                                 \
    LINES_IN(c##0), LINES_IN(c##1), LINES_IN(c##2), LINES_IN(c##3), LINES_IN(c##4),                \
        LINES_IN(c##5), LINES_IN(c##6), LINES_IN(c##7)
#define TWO_ROWS(c)                                                                                \
    ONE_ROW(c##0), ONE_ROW(c##1), ONE_ROW(c##2), ONE_ROW(c##3), ONE_ROW(c##4), ONE_ROW(c##5),      \
        ONE_ROW(c##6), ONE_ROW(c##7)

const uint8_t ttt_lines_in[] = {TWO_ROWS(00), TWO_ROWS(01), TWO_ROWS(02), TWO_ROWS(03),
                                TWO_ROWS(04), TWO_ROWS(05), TWO_ROWS(06), TWO_ROWS(07)};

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
    board->base.rules = &ttt_rules;
    board->base.players = 2;
    board->base.moves = (uint64_t)games_count_bits(x_cells | o_cells);
    bool ongoing = ttt_validity(board) == GAMES_OK && !ttt_has_line(x_cells) &&
                   !ttt_has_line(o_cells) && board->base.moves < TTT_CELLS;
    board->base.to_move = ongoing ? (int)(board->base.moves % 2) : GAMES_NOBODY;
}

size_t ttt_legal(const games_state *state, games_action *out)
{
    return ttt_list_cells(ttt_empty_cells((const ttt_board *)state), out);
}

games_status ttt_check(const games_state *state, games_action action)
{
    if (action < 0 || action >= TTT_CELLS)
        return GAMES_ERR_NOT_A_MOVE;
    return ttt_empty_cells((const ttt_board *)state) >> action & 1 ? GAMES_OK
                                                                   : GAMES_ERR_CELL_TAKEN;
}

static inline void mark(ttt_board *board, games_action action)
{
    int seat = board->base.to_move;
    board->marks[seat] |= (uint16_t)(1U << action);
    bool over = ttt_has_line(board->marks[seat]) || board->base.moves == TTT_CELLS;
    board->base.to_move = over ? GAMES_NOBODY : 1 - seat;
}

void ttt_apply(games_state *state, games_action action, games_turn *with)
{
    ttt_board *board = (ttt_board *)state;
    int seat = state->to_move;
    mark(board, action);
    if (games_is_over(state))
        games_marks_log_end(with, ttt_has_line(board->marks[seat]));
}

games_status ttt_play(games_state *state, games_action action)
{
    TRY(ttt_check(state, action));
    state->moves++;
    mark((ttt_board *)state, action);
    return GAMES_OK;
}

double ttt_score(const games_state *state, int seat)
{
    const ttt_board *board = (const ttt_board *)state;
    return ttt_has_line(board->marks[seat]) - ttt_has_line(board->marks[1 - seat]);
}

uint64_t ttt_key(const games_state *state, int viewer)
{
    (void)viewer;
    const ttt_board *board = (const ttt_board *)state;
    return (uint64_t)board->marks[0] << TTT_CELLS | board->marks[1];
}
