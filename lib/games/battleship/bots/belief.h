/* The chances that `hard` works out from a view. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_BELIEF_H
#define LIB_GAMES_BATTLESHIP_BOTS_BELIEF_H

#include "games/battleship/bots/heatmap.h"

typedef struct bs_belief {
    bs_heatmap wounded; /* The chance that a cell holds a ship that has been hit and is afloat. */
    bs_heatmap sinking; /* The chance that it holds one that is a hit away from sinking. */
    double hidden[BS_MAX_SIDE + 1]; /* How many ships of each length to expect unharmed. */
} bs_belief;

/* 1, or less if there may be no hidden ship to hunt. */
static inline double bs_need_to_hunt(const bs_belief *belief)
{
    double hidden = 0;
    for (int length = 1; length <= BS_MAX_SIDE; length++)
        hidden += belief->hidden[length];
    return hidden < 1 ? hidden : 1;
}

/* The heatmaps of one decision, which are too large for the stack. */
typedef struct bs_workspace {
    bs_belief belief;
    bs_heatmap hunting; /* What a shot at each cell does to find the hidden ships, from 0 to 1. */
    bs_placement_heatmap placements; /* Scratch space. */
} bs_workspace;

/* explain.c: fills `belief`. False if it tries `budget` placements and finds no way to explain the
 * hits.
 */
bool bs_explain_hits(const bs_view *view, int budget, bs_workspace *work);

/* hunt.c: fills `hunting` from `belief`. */
void bs_rate_hunting(const bs_view *view, bs_workspace *work);

#endif
