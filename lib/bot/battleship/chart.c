#include "bot/battleship/chart.h"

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

double bs_chart_cover(const bs_view *view, int length, const bs_chart room, bs_chart cover)
{
    double total = 0;
    bs_chart_clear(view, cover);
    for (int down = 0; down < bs_orientations_of(length); down++) {
        int step = down ? view->width + 1 : 1;
        int starts = bs_chart_size(view) - (length - 1) * step;
        bs_chart weight;
        for (int first = 0; first < starts; first++)
            weight[first] = room[first];
        for (int i = 1; i < length; i++)
            for (int first = 0; first < starts; first++)
                weight[first] *= room[first + i * step];
        for (int i = 0; i < length; i++)
            for (int first = 0; first < starts; first++)
                cover[first + i * step] += weight[first];
        for (int first = 0; first < starts; first++)
            total += weight[first];
    }
    return total;
}
