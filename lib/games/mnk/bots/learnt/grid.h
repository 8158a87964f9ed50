/* The patterns of every cell of a board without gravity, kept up as marks come and go. Here a cell
 * is its place in reading order. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_GRID_H
#define LIB_GAMES_MNK_BOTS_LEARNT_GRID_H

#include "games/mnk/board.h"
#include "games/mnk/bots/learnt/pattern.h"

enum {
    MNK_DIRECTIONS = 4,
    MNK_MAX_TRIED = 64, /* How many marks can be taken back. */
    MNK_GRID_ROOM = (MNK_MAX_CELLS + 15) / 16 * 16,
    MNK_TABLED_LINE = 8 /* The patterns of longer lines are too many to remember. */
};

/* What a mark would make in all directions together. A threat is at least one of these. */
enum {
    MNK_MAKES_THREE = 1, /* An open one. */
    MNK_MAKES_TWO_THREES = 2,
    MNK_MAKES_FOUR = 5,
    MNK_MAKES_TWO_FOURS = 10, /* Or an open one. */
    MNK_MAKES_FIVE = 50
};

/* By direction and seat. A marked cell is dead in all. */
typedef struct mnk_patterns {
    uint8_t of[MNK_DIRECTIONS][2];
} mnk_patterns;

/* What a mark did to one direction of one cell. All but `after` is as it was before. */
typedef struct mnk_change {
    mnk_patterns patterns;
    mnk_arm arms[2];
    uint16_t cell;
    uint8_t direction, way;
    uint8_t threats[2];
    uint8_t after[2];
} mnk_change;

typedef struct mnk_grid {
    int width, cells, line, empty;
    int steps[MNK_DIRECTIONS];
    uint64_t key;
    bool taken[MNK_GRID_ROOM];
    uint8_t threats[2][MNK_GRID_ROOM];
    mnk_patterns patterns[MNK_MAX_CELLS];
    mnk_arm arms[MNK_MAX_CELLS][MNK_DIRECTIONS][2][2]; /* Then ahead or behind, and the seat. */

    long visits; /* How many marks have been tried in all: the measure of a search. */
    int tried;   /* How many of them are still on the board. */
    int first_change[MNK_MAX_TRIED + 1]; /* Of each mark tried, and of the next. */
    mnk_change changes[MNK_MAX_TRIED * MNK_DIRECTIONS * MNK_MAX_SIDE];

    /* For `line`, one more than the pattern of two arms, or 0 until it is asked for. */
    uint8_t known[1 << 2 * MNK_TABLED_LINE];
} mnk_grid;

/* The grid must be zeroed, or have been set before. */
void mnk_grid_set(mnk_grid *grid, const mnk_board *board);

/* Marks an empty cell, and takes the latest mark back. */
void mnk_grid_try(mnk_grid *grid, int seat, int cell);
void mnk_grid_take_back(mnk_grid *grid, int seat, int cell);

/* The seat's greatest threat. */
int mnk_grid_threat(const mnk_grid *grid, int seat);

/* The first cell at or after `from` where the seat's threat is at least `least`, or -1. */
int mnk_grid_find(const mnk_grid *grid, int seat, int least, int from);

static inline games_action mnk_grid_action(const mnk_grid *grid, int cell)
{
    return mnk_action_at(cell / grid->width, cell % grid->width);
}

static inline int mnk_grid_cell(const mnk_grid *grid, games_action action)
{
    return mnk_cell_at(action).row * grid->width + mnk_cell_at(action).column;
}

#endif
