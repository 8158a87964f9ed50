/* Rating shots by what they do to find the ships that have not been hit. */
#include "bot/battleship/belief.h"

void bs_rate_hunting(const bs_view *view, const bs_belief *belief, bs_chart worth)
{
    int size = bs_chart_size(view);
    bs_chart room;
    bs_chart_of(view, &view->unshot, room);
    for (int spot = 0; spot < size; spot++)
        room[spot] *= (1 - belief->wounded[spot]) / (1 + 0.5 * belief->crowd[spot]);
    bs_chart_clear(view, worth);
    for (int length = 1; length <= BS_MAX_SIDE; length++) {
        bs_chart cover;
        double total = belief->hidden[length] > 0 ? bs_chart_cover(view, length, room, cover) : 0;
        for (int spot = 0; spot < size && total > 0; spot++)
            worth[spot] += cover[spot] * (belief->hidden[length] / total / length);
    }
    double best = 0;
    for (int spot = 0; spot < size; spot++)
        best = worth[spot] > best ? worth[spot] : best;
    for (int spot = 0; spot < size && best > 0; spot++)
        worth[spot] /= best;
}
