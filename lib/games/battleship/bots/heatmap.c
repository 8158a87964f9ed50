#include "games/battleship/bots/heatmap.h"

void bs_chart_clear(const bs_view *view, bs_chart chart)
{
    for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
        chart[spot] = 0;
}

void bs_chart_of(const bs_view *view, const bs_cells *set, bs_chart chart)
{
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x <= view->width; x++)
            *chart++ = set->rows[y] >> x & 1;
}

double bs_chart_peak(const bs_view *view, const bs_chart chart)
{
    double peak = 0;
    for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
        peak = chart[spot] > peak ? chart[spot] : peak;
    return peak;
}

void bs_chart_add(const bs_view *view, bs_chart sum, const bs_chart part, double scale)
{
    for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
        sum[spot] += scale * part[spot];
}

void bs_chart_normalise(const bs_view *view, bs_chart chart)
{
    double peak = bs_chart_peak(view, chart) + BS_TRACE;
    for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
        chart[spot] /= peak;
}

/* How the berths of one orientation lie on a chart. */
typedef struct course {
    int length;
    int step;   /* From one spot of a berth to the next. */
    int starts; /* From this spot on, a berth would run off the end of the chart. */
} course;

static course course_of(const bs_view *view, int length, int orientation)
{
    int step = orientation == BS_DOWN ? view->width + 1 : 1;
    return (course){length, step, bs_chart_size(view) - (length - 1) * step};
}

static void spread(course way, const bs_chart weights, bs_chart cover)
{
    for (int i = 0; i < way.length; i++)
        for (int first = 0; first < way.starts; first++)
            cover[first + i * way.step] += weights[first];
}

double bs_weigh_berths(const bs_view *view, int length, const bs_chart room, bs_berth_chart *berths)
{
    double total = 0;
    berths->length = length;
    for (int orientation = 0; orientation < bs_orientations_of(length); orientation++) {
        course way = course_of(view, length, orientation);
        double *weights = berths->weights[orientation];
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

void bs_cover_berths(const bs_view *view, const bs_berth_chart *berths, bs_chart cover)
{
    bs_chart_clear(view, cover);
    for (int orientation = 0; orientation < bs_orientations_of(berths->length); orientation++)
        spread(course_of(view, berths->length, orientation), berths->weights[orientation], cover);
}

void bs_share_berths(const bs_view *view, const bs_berth_chart *berths, const bs_chart claims,
                     bs_chart shares)
{
    bs_chart_clear(view, shares);
    for (int orientation = 0; orientation < bs_orientations_of(berths->length); orientation++) {
        course way = course_of(view, berths->length, orientation);
        bs_chart claimed;
        bs_chart per_claim;
        for (int first = 0; first < way.starts; first++)
            claimed[first] = claims[first];
        for (int i = 1; i < way.length; i++)
            for (int first = 0; first < way.starts; first++)
                claimed[first] += claims[first + i * way.step];
        for (int first = 0; first < way.starts; first++)
            per_claim[first] = berths->weights[orientation][first] / (claimed[first] + BS_TRACE);
        spread(way, per_claim, shares);
    }
    for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
        shares[spot] *= claims[spot];
}
