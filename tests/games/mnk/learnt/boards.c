#include "boards.h"

int owner_of(const mnk_board *board, int row, int column)
{
    if (row < 0 || row >= board->height || column < 0 || column >= board->width)
        return OFF_THE_BOARD;
    for (int seat = 0; seat < 2; seat++)
        if (board->marks[seat].rows[row] >> column & 1)
            return seat;
    return NO_MARK;
}

bool would_win(const mnk_board *board, int seat, int cell)
{
    mnk_marks marks = board->marks[seat];
    return mnk_add_mark(&marks, (mnk_cell){cell / board->width, cell % board->width}, board->line);
}

int count_winning_cells(const mnk_board *board, int seat, int *found)
{
    int count = 0;
    for (int cell = 0; cell < board->width * board->height; cell++) {
        if (is_empty(board, cell) && would_win(board, seat, cell)) {
            *found = cell;
            count++;
        }
    }
    return count;
}

mnk_board with_mark(mnk_board board, int seat, int cell)
{
    mnk_add_mark(&board.marks[seat], (mnk_cell){cell / board.width, cell % board.width},
                 board.line);
    board.base.moves++;
    return board;
}

bool is_empty(const mnk_board *board, int cell)
{
    return owner_of(board, cell / board->width, cell % board->width) == NO_MARK;
}

int random_empty_cell(const mnk_board *board, games_rng *rng)
{
    for (;;) {
        int cell = (int)games_rng_below(rng, (uint32_t)board->width * board->height);
        if (is_empty(board, cell))
            return cell;
    }
}

mnk_board quiet_board(int width, int height, int line, int marks, games_rng *rng)
{
    mnk_board board = {.width = (uint8_t)width, .height = (uint8_t)height, .line = (uint8_t)line};
    for (int tries = 0, found; tries < 4 * marks && (int)board.base.moves < marks; tries++) {
        int seat = (int)(board.base.moves % 2);
        mnk_board next = with_mark(board, seat, random_empty_cell(&board, rng));
        if (count_winning_cells(&next, seat, &found) == 0)
            board = next;
    }
    return board;
}

mnk_engine *engine_on(const mnk_board *board, long budget)
{
    mnk_engine *engine = mnk_engine_new(mnk_trained_weights());
    cr_assert(engine != NULL && mnk_engine_set(engine, board, budget) == GAMES_OK);
    return engine;
}
