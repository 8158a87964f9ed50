/* A number for each cell, and sums over every placement of a ship at once. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_HEATMAP_H
#define LIB_GAMES_BATTLESHIP_BOTS_HEATMAP_H

#include "games/battleship/knowledge.h"

/* Added to a divisor, to save testing it for 0. */
#define BS_EPSILON 1e-30

/* A spot is an index into it. Rows lie end to end with one 0 after each, so that a placement that
 * runs off the edge weighs nothing, and loops need no test and can be vectorised. */
typedef double bs_heatmap[(BS_MAX_SIDE + 1) * BS_MAX_SIDE];

static inline int bs_heatmap_size(const bs_view *view)
{
    return (view->width + 1) * view->height;
}

static inline int bs_spot_of(const bs_view *view, unsigned cell)
{
    return bs_coord_of(cell).y * (view->width + 1) + bs_coord_of(cell).x;
}

/* Adds a weight to each cell of a placement. */
static inline void bs_heatmap_mark(const bs_view *view, bs_placement placement, double weight,
                                   bs_heatmap heatmap)
{
    int step = placement.orientation == BS_DOWN ? view->width + 1 : 1;
    for (int i = 0, spot = bs_spot_of(view, placement.first); i < placement.length; i++)
        heatmap[spot + i * step] += weight;
}

/* A weight for each placement of a ship, by its orientation and its first spot. */
typedef struct bs_placement_heatmap {
    int length;
    bs_heatmap weights[2];
} bs_placement_heatmap;

void bs_heatmap_clear(const bs_view *view, bs_heatmap heatmap);

/* 1 on the cells of a set, and 0 elsewhere. */
void bs_heatmap_of(const bs_view *view, const bs_cells *set, bs_heatmap heatmap);

double bs_heatmap_peak(const bs_view *view, const bs_heatmap heatmap);

/* Adds `scale` times `part` to `sum`. */
void bs_heatmap_add(const bs_view *view, bs_heatmap sum, const bs_heatmap part, double scale);

/* Scales a heatmap so that its peak is 1, unless it is all 0. */
void bs_heatmap_normalise(const bs_view *view, bs_heatmap heatmap);

/* Weighs each placement by the product of `room` over its cells. Returns the weight of them all. */
double bs_weigh_placements(const bs_view *view, int length, const bs_heatmap room,
                           bs_placement_heatmap *placements);

/* Gives each cell the weight of all the placements through it. */
void bs_cover_placements(const bs_view *view, const bs_placement_heatmap *placements,
                         bs_heatmap cover);

/* Shares out each placement's weight among its cells, in proportion to their `claims`. */
void bs_share_placements(const bs_view *view, const bs_placement_heatmap *placements,
                         const bs_heatmap claims, bs_heatmap shares);

#endif
