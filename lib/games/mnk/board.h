/* The state of the m,n,k game, and how its cells and lines are stored. */
#ifndef LIB_GAMES_MNK_BOARD_H
#define LIB_GAMES_MNK_BOARD_H

#include "marks/board.h"

#include <games/rules.h>

#include <string.h>

/* A cell's action is MNK_STRIDE * row + column, on a board of any size. */
enum { MNK_STRIDE = 32, MNK_ACTIONS = MNK_STRIDE * MNK_MAX_SIDE };

/* Room for a list of cells that is written four at a time. */
enum { MNK_LIST_ROOM = MNK_MAX_CELLS + 4 };

/* One seat's marks, four times over, so that a line in any direction is a run of bits in a word.
 * A row has a bit for each column, and the others a bit for each row. */
typedef struct mnk_marks {
    uint32_t rows[MNK_MAX_SIDE];
    uint32_t columns[MNK_MAX_SIDE];
    uint32_t rising[2 * MNK_MAX_SIDE - 1];
    uint32_t falling[2 * MNK_MAX_SIDE - 1];
} mnk_marks;

extern const games_rules mnk_rules;

struct mnk_board {
    games_state base;
    uint8_t width;
    uint8_t height;
    uint8_t line;
    bool gravity;
    int32_t winner; /* Or GAMES_NOBODY. */
    mnk_marks marks[2];
};

static inline games_action mnk_action_at(int row, int column)
{
    return MNK_STRIDE * row + column;
}

static inline mnk_cell mnk_cell_at(games_action action)
{
    return (mnk_cell){(int)((uint32_t)action / MNK_STRIDE), (int)((uint32_t)action % MNK_STRIDE)};
}

static inline bool mnk_is_action(games_action action)
{
    return action >= 0 && action < MNK_ACTIONS && mnk_cell_at(action).column < MNK_MAX_SIDE;
}

static inline int mnk_rising_of(mnk_cell cell)
{
    return cell.row + cell.column;
}

static inline int mnk_falling_of(mnk_cell cell)
{
    return cell.row - cell.column + MNK_MAX_SIDE - 1;
}

/* The bits at which a run of `length` starts, for a length from 2 to 31. */
static inline uint64_t mnk_run_starts(uint64_t bits, int length)
{
    bits &= bits >> 1;
    if (length < 4)
        return bits & bits >> (length - 2);
    bits &= bits >> 2;
    if (length < 8)
        return bits & bits >> (length - 4);
    bits &= bits >> 4;
    if (length < 16)
        return bits & bits >> (length - 8);
    bits &= bits >> 8;
    return bits & bits >> (length - 16);
}

/* Adds a mark, and says whether a line lies in one of its directions. Two are tested at once. */
static inline bool mnk_add_mark(mnk_marks *marks, mnk_cell cell, int line)
{
    uint32_t row_bit = 1U << cell.row;
    uint64_t row = marks->rows[cell.row] |= 1U << cell.column;
    uint64_t column = marks->columns[cell.column] |= row_bit;
    uint64_t rising = marks->rising[mnk_rising_of(cell)] |= row_bit;
    uint64_t falling = marks->falling[mnk_falling_of(cell)] |= row_bit;
    return (mnk_run_starts(row << 32 | column, line) |
            mnk_run_starts(rising << 32 | falling, line)) != 0;
}

static inline uint32_t mnk_empty_in_row(const mnk_board *board, int row)
{
    return ((1U << board->width) - 1) & ~(board->marks[0].rows[row] | board->marks[1].rows[row]);
}

static inline uint32_t mnk_taken_in_column(const mnk_board *board, int column)
{
    return board->marks[0].columns[column] | board->marks[1].columns[column];
}

/* The row above a column's highest mark, or -1. */
static inline int mnk_row_on_top(const mnk_board *board, int column)
{
    return games_lowest_bit(mnk_taken_in_column(board, column) | 1U << board->height) - 1;
}

/* Sets who is to move, from the winner and the number of moves. */
static inline void mnk_pass_turn(mnk_board *board)
{
    bool over = board->winner != GAMES_NOBODY ||
                board->base.moves == (uint64_t)board->width * board->height;
    board->base.to_move = over ? GAMES_NOBODY : (int)(board->base.moves % 2);
}

static inline games_marks_board mnk_as_marks(const mnk_board *board)
{
    games_marks_board marks = {.width = board->width, .height = board->height};
    for (int seat = 0; seat < 2; seat++)
        memcpy(marks.seats[seat].rows, board->marks[seat].rows, sizeof marks.seats[seat].rows);
    return marks;
}

#endif
