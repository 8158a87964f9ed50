/* A number for each cell, and sums over every berth of a ship at once. */
#ifndef LIB_BOT_BATTLESHIP_CHART_H
#define LIB_BOT_BATTLESHIP_CHART_H

#include "bot/battleship/view.h"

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

void bs_chart_clear(const bs_view *view, bs_chart chart);

/* 1 on the cells of a set, and 0 elsewhere. */
void bs_chart_of(const bs_view *view, const bs_cells *set, bs_chart chart);

/* Weighs each berth of a ship by the product of `room` over its cells. Sets `cover` to the weight
 * of the berths through each cell, and returns that of them all. */
double bs_chart_cover(const bs_view *view, int length, const bs_chart room, bs_chart cover);

#endif
