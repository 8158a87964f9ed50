/* A small network in integers, which values a position and rates its moves.
 *
 * For each seat, a cell's features are the sum of a row for each direction, picked by the two
 * seats' patterns there, and cut off below 0. Their sums over the board feed one hidden layer. That
 * gives the value, and the weights by which a cell's features become its rating. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_NETWORK_H
#define LIB_GAMES_MNK_BOTS_LEARNT_NETWORK_H

#include "games/mnk/bots/learnt/grid.h"

enum {
    MNK_FEATURES = 32,
    MNK_HIDDEN = 32,
    MNK_LINE_KINDS = 3,

    /* What stands for 1 in a feature, in a feature's sum over the board, and in all else. */
    MNK_FEATURE_ONE = 64,
    MNK_SUM_ONE = 512,
    MNK_ONE = 256,
    MNK_MAX_WEIGHT = 511, /* Within it, no product's sum overflows. */
    MNK_MAX_HIDDEN = 4095,

    MNK_MAX_VALUE = 8 * MNK_ONE, /* A value is the natural logarithm of the odds of winning. */
    MNK_BIT = 16 /* A move that is rated so much higher is twice as likely to be the best. */
};

typedef struct mnk_weights {
    _Alignas(64) int16_t rows[MNK_PATTERNS][MNK_PATTERNS][MNK_FEATURES]; /* The seat's own first. */
    int16_t hidden[MNK_HIDDEN][2 * MNK_FEATURES]; /* The sums of the seat to move first. */
    int16_t hidden_bias[MNK_LINE_KINDS][MNK_HIDDEN];
    int16_t value[MNK_HIDDEN];
    int16_t rating[MNK_FEATURES][MNK_HIDDEN];
    int16_t rating_bias[MNK_FEATURES];
} mnk_weights;

const mnk_weights *mnk_trained_weights(void);

/* Each seat's features, summed over the board. */
typedef struct mnk_sums {
    uint16_t of[2][MNK_FEATURES];
} mnk_sums;

typedef struct mnk_network {
    const mnk_weights *weights;
    int widest; /* The processor's widest vector, in bytes. It changes only the speed. */

    /* After each mark that the grid has tried, but up to date only as far as `summed` marks: most
     * of those in a run of fours are never valued. */
    int summed;
    mnk_sums sums[MNK_MAX_TRIED + 1];
    int16_t hidden[MNK_HIDDEN]; /* Of the position last valued. */
} mnk_network;

/* A cell, and how good it looks. */
typedef struct mnk_move {
    int16_t cell, rating;
} mnk_move;

static inline int mnk_line_kind(int line)
{
    return (line >= 5) + (line >= 6);
}

/* For a grid that has just been set. */
void mnk_network_set(mnk_network *network, const mnk_grid *grid);

/* Marks a cell of the grid, and drops the sums of the mark whose place it takes. */
static inline void mnk_network_try(mnk_network *network, mnk_grid *grid, int seat, int cell)
{
    network->summed = network->summed < grid->tried ? network->summed : grid->tried;
    mnk_grid_try(grid, seat, cell);
}

/* The value for the seat to move. */
int mnk_network_value(mnk_network *network, const mnk_grid *grid, int seat);

/* Rates moves of the position that was last valued. */
void mnk_network_rate(const mnk_network *network, const mnk_grid *grid, int seat, mnk_move *moves,
                      int count);

#endif
