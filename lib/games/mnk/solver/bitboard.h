/* A small board in one word. Each column is a run of bits from the bottom up, with a spare bit on
 * top, so that no line wraps into the next column. */
#ifndef LIB_GAMES_MNK_SOLVER_BITBOARD_H
#define LIB_GAMES_MNK_SOLVER_BITBOARD_H

#include "games/mnk/board.h"

enum { MNK_MAX_FREE_CELLS = 25, MNK_MAX_CHOICES = MNK_MAX_FREE_CELLS };

typedef struct mnk_shape {
    int width, height, line;
    bool gravity;
    uint64_t bottom;   /* The lowest cell of each column. */
    uint64_t cells;    /* All of them. */
    uint64_t followed; /* The top row, and every second one below it. */
    /* No two moves lie in one of these: the columns, or without gravity the cells. */
    int choice_count;
    uint64_t choices[MNK_MAX_CHOICES]; /* The most central first. */
    int8_t distances[MNK_MAX_CHOICES]; /* Of each from the centre, in half cells. */
} mnk_shape;

/* The marks of the seat to move, and of the other. */
typedef struct mnk_position {
    uint64_t own, other;
} mnk_position;

/* Four in a row. The eighth choice is empty, and fills a vector. */
static const mnk_shape mnk_standard = {
    .width = 7,
    .height = 6,
    .line = 4,
    .gravity = true,
    .bottom = 0x40810204081U,
    .cells = 0x40810204081U * 0x3f,
    .followed = 0x40810204081U * 0x2a,
    .choice_count = 8,
    .choices = {0x3fU << 21, 0x3fU << 14, UINT64_C(0x3f) << 28, 0x3fU << 7, UINT64_C(0x3f) << 35,
                0x3f, UINT64_C(0x3f) << 42},
    .distances = {0, 2, 2, 4, 4, 6, 6},
};

/* Whether the board fits a word with gravity, or has few enough cells without. */
bool mnk_is_small(const mnk_board *board);

/* These three take a small board. */
mnk_shape mnk_shape_of(const mnk_board *board);
mnk_position mnk_position_of(const mnk_board *board);
uint64_t mnk_bit_of(const mnk_board *board, games_action cell);

static inline bool mnk_is_same_shape(const mnk_shape *a, const mnk_shape *b)
{
    return a->width == b->width && a->height == b->height && a->line == b->line &&
           a->gravity == b->gravity;
}

static inline int mnk_bit_count(const mnk_shape *shape)
{
    return shape->width * (shape->height + 1);
}

static inline int mnk_mark_count(mnk_position position)
{
    return games_count_bits(position.own | position.other);
}

static ALWAYS_INLINE mnk_position mnk_after(mnk_position position, uint64_t move)
{
    return (mnk_position){position.other, position.own | move};
}

static ALWAYS_INLINE uint64_t mnk_empty_cells(const mnk_shape *shape, mnk_position position)
{
    return shape->cells & ~(position.own | position.other);
}

/* The cells that can be marked now. */
static ALWAYS_INLINE uint64_t mnk_open_cells(const mnk_shape *shape, mnk_position position)
{
    return shape->gravity ? ((position.own | position.other) + shape->bottom) & shape->cells
                          : mnk_empty_cells(shape, position);
}

/* In each column, the cells up to the lowest of `bits`, or all if it has none. */
static ALWAYS_INLINE uint64_t mnk_up_to(const mnk_shape *shape, uint64_t bits)
{
    bits |= shape->bottom << shape->height;
    return (bits ^ (bits - shape->bottom)) & shape->cells;
}

/* The whole column of a cell, or nothing for 0. */
static ALWAYS_INLINE uint64_t mnk_column_of(const mnk_shape *shape, uint64_t cell)
{
    uint64_t spare = (cell + shape->cells) & shape->bottom << shape->height;
    return spare - (spare >> shape->height);
}

/* The first cells of the lines in one direction. */
static ALWAYS_INLINE uint64_t mnk_lines_along(uint64_t bits, int step, int line)
{
    if (line == 4) {
        bits &= bits >> step;
        return bits & bits >> 2 * step;
    }
    for (int i = 1; i < line; i++)
        bits &= bits >> step;
    return bits;
}

/* Not 0 if the bits hold a line. */
static ALWAYS_INLINE uint64_t mnk_lines_in(const mnk_shape *shape, uint64_t bits)
{
    int up = shape->height, line = shape->line;
    return mnk_lines_along(bits, 1, line) | mnk_lines_along(bits, up, line) |
           mnk_lines_along(bits, up + 1, line) | mnk_lines_along(bits, up + 2, line);
}

/* The bits with `line` - 1 marks beside them, some before and the rest after. */
static ALWAYS_INLINE uint64_t mnk_gaps_along(uint64_t marks, int step, int line)
{
    if (line == 4) {
        uint64_t before = marks << step, after = marks >> step;
        uint64_t two_before = before & before << step, two_after = after & after >> step;
        return (two_before & (after | two_before << step)) |
               (two_after & (before | two_after >> step));
    }
    uint64_t before = ~UINT64_C(0), after[MNK_MAX_SIDE];
    after[0] = before;
    int count = 1;
    for (; count < line; count++)
        after[count] = (after[count - 1] & marks) >> step;
    uint64_t gaps = 0;
    while (count > 0) {
        gaps |= before & after[--count];
        before = (before & marks) << step;
    }
    return gaps;
}

/* The threats of a seat: those of the `empty` cells that would give it a line. */
static ALWAYS_INLINE uint64_t mnk_threats_of(const mnk_shape *shape, uint64_t marks, uint64_t empty)
{
    int up = shape->height, line = shape->line;
    return empty & (mnk_gaps_along(marks, 1, line) | mnk_gaps_along(marks, up, line) |
                    mnk_gaps_along(marks, up + 1, line) | mnk_gaps_along(marks, up + 2, line));
}

static ALWAYS_INLINE mnk_position mnk_mirrored(const mnk_shape *shape, mnk_position position)
{
    int stride = shape->height + 1;
    uint64_t column = (UINT64_C(1) << stride) - 1;
    mnk_position mirrored = {0};
    for (int i = 0; i < shape->width; i++) {
        mirrored.own = mirrored.own << stride | (position.own >> i * stride & column);
        mirrored.other = mirrored.other << stride | (position.other >> i * stride & column);
    }
    return mirrored;
}

#endif
