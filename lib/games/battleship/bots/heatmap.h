/* A number for each cell, and sums over every berth of a ship at once. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_HEATMAP_H
#define LIB_GAMES_BATTLESHIP_BOTS_HEATMAP_H

#include "games/battleship/knowledge.h"

/* Too small to matter, it saves testing each divisor for 0. */
#define BS_TRACE 1e-30

/* Rows lie end to end with one spot of 0 after each, so that a berth that runs off the edge weighs
 * nothing, and loops need no test and can be vectorised. */
typedef double bs_chart[(BS_MAX_SIDE + 1) * BS_MAX_SIDE];

static inline int bs_chart_size(const bs_view *view)
{
    return (view->width + 1) * view->height;
}

static inline int bs_spot_of(const bs_view *view, unsigned cell)
{
    return bs_coord_of(cell).y * (view->width + 1) + bs_coord_of(cell).x;
}

/* A weight for each berth of a ship, by its orientation and its first spot. */
typedef struct bs_berth_chart {
    int length;
    bs_chart weights[2];
} bs_berth_chart;

void bs_chart_clear(const bs_view *view, bs_chart chart);

/* 1 on the cells of a set, and 0 elsewhere. */
void bs_chart_of(const bs_view *view, const bs_cells *set, bs_chart chart);

double bs_chart_peak(const bs_view *view, const bs_chart chart);

/* Adds `scale` times `part` to `sum`. */
void bs_chart_add(const bs_view *view, bs_chart sum, const bs_chart part, double scale);

/* Scales a chart so that its peak is 1, unless it is all 0. */
void bs_chart_normalise(const bs_view *view, bs_chart chart);

/* Weighs each berth by the product of `room` over its cells. Returns the weight of them all. */
double bs_weigh_berths(const bs_view *view, int length, const bs_chart room,
                       bs_berth_chart *berths);

/* Gives each cell the weight of all the berths through it. */
void bs_cover_berths(const bs_view *view, const bs_berth_chart *berths, bs_chart cover);

/* Shares out each berth's weight among its cells, in proportion to their `claims`. */
void bs_share_berths(const bs_view *view, const bs_berth_chart *berths, const bs_chart claims,
                     bs_chart shares);

#endif
