/* Rating shots by what they do to find the hidden ships. The likeliest cell is not the best: the
 * game lasts until the last ship is found, so the shots should also form a net with no waste. */
#include "games/battleship/bots/belief.h"

/* The part of a ship's weight that depends on how long it will take to find. */
static const double ELUSIVENESS = 0.55;

/* What a place in the net for the shortest ship adds to a cell, and in that for the next length. */
static const double NET_WORTH[] = {0.75, 0.18};

/* No net is made for a length that is less likely than this to be hidden. */
static const double WORTH_A_NET = 0.3;

enum { NET_ROUNDS = 4 };

/* The chance of hitting a hidden ship, counting most those that take the most shots to find. */
static void rate_chances(const bs_view *view, const bs_chart room, bs_workspace *work)
{
    double *worth = work->hunting;
    bs_chart by_effort;
    double most_effort = 0;
    bs_chart_clear(view, worth);
    bs_chart_clear(view, by_effort);
    for (int length = 1; length <= BS_MAX_SIDE; length++) {
        double ships = work->belief.hidden[length];
        double places = ships > 0 ? bs_weigh_berths(view, length, room, &work->berths) : 0;
        if (places < BS_TRACE)
            continue;
        double effort = places / length;
        most_effort = effort > most_effort ? effort : most_effort;
        bs_chart cover;
        bs_cover_berths(view, &work->berths, cover);
        bs_chart_add(view, worth, cover, (1 - ELUSIVENESS) * ships / places);
        bs_chart_add(view, by_effort, cover, effort * ships / places);
    }
    bs_chart_add(view, worth, by_effort, ELUSIVENESS / (most_effort + BS_TRACE));
    bs_chart_normalise(view, worth);
}

/* A berth needs only one shot, so its cells compete for it. In each round, a cell's claim is the
 * square of what it won in the last, so the strong starve their neighbours, which feeds the cells
 * beyond. What emerges is a chequerboard for a ship of two and diagonals for longer ones, fitted to
 * each patch of open water. */
static void add_net(const bs_view *view, const bs_berth_chart *berths, double net_worth,
                    bs_chart worth)
{
    bs_chart won;
    const double *strength = worth;
    for (int round = 0; round < NET_ROUNDS; round++, strength = won) {
        bs_chart claims;
        for (int spot = 0, size = bs_chart_size(view); spot < size; spot++)
            claims[spot] = strength[spot] * strength[spot];
        bs_share_berths(view, berths, claims, won);
    }
    bs_chart cover;
    bs_cover_berths(view, berths, cover);
    bs_chart_add(view, worth, won, net_worth / (bs_chart_peak(view, cover) + BS_TRACE));
}

void bs_rate_hunting(const bs_view *view, bs_workspace *work)
{
    bs_chart room;
    bs_chart_of(view, &view->hideouts, room);
    for (int spot = 0; spot < bs_chart_size(view); spot++)
        room[spot] *= work->belief.wounded[spot] < 1 ? 1 - work->belief.wounded[spot] : 0;
    rate_chances(view, room, work);
    /* Ships of one cell need no net, as every cell must be shot. */
    size_t nets = 0;
    for (int length = 2; length <= BS_MAX_SIDE && nets < COUNT_OF(NET_WORTH); length++) {
        if (work->belief.hidden[length] > WORTH_A_NET &&
            bs_weigh_berths(view, length, room, &work->berths) > 0)
            add_net(view, &work->berths, NET_WORTH[nets++], work->hunting);
    }
    bs_chart_normalise(view, work->hunting);
}
