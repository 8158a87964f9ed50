/* Rating shots by what they do to find the hidden ships. The likeliest cell is not the best: the
 * game lasts until the last ship is found, so the shots should also form a net: a pattern that
 * crosses every place where a ship could be with few shots. */
#include "games/battleship/bots/belief.h"

/* The part of a ship's weight that depends on how long it will take to find. */
static const double EFFORT_WEIGHT = 0.55;

/* What a place in the net for the shortest ship adds to a cell, and in that for the next length. */
static const double NET_WORTH[] = {0.75, 0.18};

/* No net is made for a length that is less likely than this to be hidden. */
static const double WORTH_A_NET = 0.3;

enum { NET_ROUNDS = 4 };

/* The chance of hitting a hidden ship, counting most those that take the most shots to find. */
static void rate_chances(const bs_view *view, const bs_heatmap room, bs_workspace *work)
{
    double *worth = work->hunting;
    bs_heatmap by_effort;
    double most_effort = 0;
    bs_heatmap_clear(view, worth);
    bs_heatmap_clear(view, by_effort);
    for (int length = 1; length <= BS_MAX_SIDE; length++) {
        double ships = work->belief.hidden[length];
        double places = ships > 0 ? bs_weigh_placements(view, length, room, &work->placements) : 0;
        if (places < BS_EPSILON)
            continue;
        double effort = places / length;
        most_effort = effort > most_effort ? effort : most_effort;
        bs_heatmap cover;
        bs_cover_placements(view, &work->placements, cover);
        bs_heatmap_add(view, worth, cover, (1 - EFFORT_WEIGHT) * ships / places);
        bs_heatmap_add(view, by_effort, cover, effort * ships / places);
    }
    bs_heatmap_add(view, worth, by_effort, EFFORT_WEIGHT / (most_effort + BS_EPSILON));
    bs_heatmap_normalise(view, worth);
}

/* One shot is enough to test a placement, so each placement's weight is shared among its cells. In
 * each round, a cell's share is in proportion to the square of what it got in the last, so the
 * weight gathers on evenly spaced cells: a chequerboard for a ship of two and diagonals for longer
 * ones, fitted to each patch of open water. */
static void add_net(const bs_view *view, const bs_placement_heatmap *placements, double net_worth,
                    bs_heatmap worth)
{
    bs_heatmap won;
    const double *strength = worth;
    for (int round = 0; round < NET_ROUNDS; round++, strength = won) {
        bs_heatmap claims;
        for (int spot = 0, size = bs_heatmap_size(view); spot < size; spot++)
            claims[spot] = strength[spot] * strength[spot];
        bs_share_placements(view, placements, claims, won);
    }
    bs_heatmap cover;
    bs_cover_placements(view, placements, cover);
    bs_heatmap_add(view, worth, won, net_worth / (bs_heatmap_peak(view, cover) + BS_EPSILON));
}

void bs_rate_hunting(const bs_view *view, bs_workspace *work)
{
    bs_heatmap room;
    bs_heatmap_of(view, &view->hiding_room, room);
    for (int spot = 0; spot < bs_heatmap_size(view); spot++)
        room[spot] *= work->belief.wounded[spot] < 1 ? 1 - work->belief.wounded[spot] : 0;
    rate_chances(view, room, work);
    /* Ships of one cell need no net, as every cell must be shot. */
    size_t nets = 0;
    for (int length = 2; length <= BS_MAX_SIDE && nets < COUNT_OF(NET_WORTH); length++) {
        if (work->belief.hidden[length] > WORTH_A_NET &&
            bs_weigh_placements(view, length, room, &work->placements) > 0)
            add_net(view, &work->placements, NET_WORTH[nets++], work->hunting);
    }
    bs_heatmap_normalise(view, work->hunting);
}
