#include "games/battleship/bots/heatmap.h"

void bs_heatmap_clear(const bs_view *view, bs_heatmap heatmap)
{
    for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
        heatmap[spot] = 0;
}

void bs_heatmap_of(const bs_view *view, const bs_cells *set, bs_heatmap heatmap)
{
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x <= view->width; x++)
            *heatmap++ = set->rows[y] >> x & 1;
}

double bs_heatmap_peak(const bs_view *view, const bs_heatmap heatmap)
{
    double peak = 0;
    for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
        peak = heatmap[spot] > peak ? heatmap[spot] : peak;
    return peak;
}

void bs_heatmap_add(const bs_view *view, bs_heatmap sum, const bs_heatmap part, double scale)
{
    for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
        sum[spot] += scale * part[spot];
}

void bs_heatmap_normalise(const bs_view *view, bs_heatmap heatmap)
{
    double peak = bs_heatmap_peak(view, heatmap) + BS_EPSILON;
    for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
        heatmap[spot] /= peak;
}

/* How the placements of one orientation lie on a heatmap. */
typedef struct course {
    int length;
    int step;   /* From one spot of a placement to the next. */
    int starts; /* From this spot on, a placement would run off the end of the heatmap. */
} course;

static course course_of(const bs_view *view, int length, int orientation)
{
    int step = orientation == BS_DOWN ? view->width + 1 : 1;
    return (course){length, step, bs_heatmap_size(view) - (length - 1) * step};
}

static void spread(course way, const bs_heatmap weights, bs_heatmap cover)
{
    for (int i = 0; i < way.length; i++)
        for (int first = 0; first < way.starts; first++)
            cover[first + i * way.step] += weights[first];
}

double bs_weigh_placements(const bs_view *view, int length, const bs_heatmap room,
                           bs_placement_heatmap *placements)
{
    double total = 0;
    placements->length = length;
    for (int orientation = 0; orientation < bs_orientations_of(length); orientation++) {
        course way = course_of(view, length, orientation);
        double *weights = placements->weights[orientation];
        for (int first = 0; first < way.starts; first++)
            weights[first] = room[first];
        for (int i = 1; i < length; i++)
            for (int first = 0; first < way.starts; first++)
                weights[first] *= room[first + i * way.step];
        for (int first = 0; first < way.starts; first++)
            total += weights[first];
    }
    return total;
}

void bs_cover_placements(const bs_view *view, const bs_placement_heatmap *placements,
                         bs_heatmap cover)
{
    bs_heatmap_clear(view, cover);
    for (int orientation = 0; orientation < bs_orientations_of(placements->length); orientation++)
        spread(course_of(view, placements->length, orientation), placements->weights[orientation],
               cover);
}

void bs_share_placements(const bs_view *view, const bs_placement_heatmap *placements,
                         const bs_heatmap claims, bs_heatmap shares)
{
    bs_heatmap_clear(view, shares);
    for (int orientation = 0; orientation < bs_orientations_of(placements->length); orientation++) {
        course way = course_of(view, placements->length, orientation);
        bs_heatmap claimed;
        bs_heatmap per_claim;
        for (int first = 0; first < way.starts; first++)
            claimed[first] = claims[first];
        for (int i = 1; i < way.length; i++)
            for (int first = 0; first < way.starts; first++)
                claimed[first] += claims[first + i * way.step];
        for (int first = 0; first < way.starts; first++)
            per_claim[first] =
                placements->weights[orientation][first] / (claimed[first] + BS_EPSILON);
        spread(way, per_claim, shares);
    }
    for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
        shares[spot] *= claims[spot];
}
