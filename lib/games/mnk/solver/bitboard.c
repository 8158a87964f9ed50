#include "games/mnk/solver/bitboard.h"

#include <stdlib.h>

bool mnk_is_small(const mnk_board *board)
{
    return board->gravity ? board->width * (board->height + 1) <= 64
                          : board->width * board->height <= MNK_MAX_FREE_CELLS;
}

/* A wide board without gravity is stood on its side, where it needs fewer spare bits. */
static bool is_turned(const mnk_board *board)
{
    return !board->gravity && board->width > board->height;
}

static void add_choice(mnk_shape *shape, uint64_t cells, int distance)
{
    int at = shape->choice_count++;
    for (; at > 0 && shape->distances[at - 1] > distance; at--) {
        shape->choices[at] = shape->choices[at - 1];
        shape->distances[at] = shape->distances[at - 1];
    }
    shape->choices[at] = cells;
    shape->distances[at] = (int8_t)distance;
}

mnk_shape mnk_shape_of(const mnk_board *board)
{
    mnk_shape shape = {.width = is_turned(board) ? board->height : board->width,
                       .height = is_turned(board) ? board->width : board->height,
                       .line = board->line,
                       .gravity = board->gravity};
    for (int column = 0; column < shape.width; column++) {
        uint64_t lowest = UINT64_C(1) << column * (shape.height + 1);
        int across = abs(2 * column - shape.width + 1);
        shape.bottom |= lowest;
        if (shape.gravity)
            add_choice(&shape, (lowest << shape.height) - lowest, across);
        for (int row = 0; row < shape.height; row++) {
            shape.cells |= lowest << row;
            shape.followed |= (shape.height - row) % 2 != 0 ? lowest << row : 0;
            if (!shape.gravity)
                add_choice(&shape, lowest << row, across + abs(2 * row - shape.height + 1));
        }
    }
    return shape;
}

uint64_t mnk_bit_of(const mnk_board *board, games_action cell)
{
    mnk_cell at = mnk_cell_at(cell);
    return UINT64_C(1) << (is_turned(board)
                               ? at.row * (board->width + 1) + at.column
                               : at.column * (board->height + 1) + board->height - 1 - at.row);
}

static uint64_t marks_of(const mnk_board *board, int seat)
{
    uint64_t bits = 0;
    for (int row = 0; row < board->height; row++)
        for (uint32_t left = board->marks[seat].rows[row]; left != 0; left &= left - 1)
            bits |= mnk_bit_of(board, mnk_action_at(row, games_lowest_bit(left)));
    return bits;
}

mnk_position mnk_position_of(const mnk_board *board)
{
    int seat = (int)(board->base.moves % 2);
    return (mnk_position){marks_of(board, seat), marks_of(board, 1 - seat)};
}
