/* Going through the stories that explain the hits. A story gives a berth to every ship that has
 * been hit, sunk or not, and weighs as much as the layouts that the other ships could then have. */
#include "bot/battleship/belief.h"

#include <string.h>

/* Stands for no berth at all, where a story that leaves the ship unharmed is all but ruled out. */
static const double HARDLY_ANY = 1e-4;

/* How much the other ships that a cell might hold count against a berth through it. */
static const double JOSTLING = 0.6;

typedef struct inquiry {
    const bs_view *view;
    bs_belief *belief;
    int budget;
    int unharmed[BS_MAX_SIDE + 1]; /* By length, in the story so far. */
} inquiry;

static bool find_first(const bs_view *view, const bs_cells *room, unsigned *hit)
{
    for (int y = 0; y < view->height; y++) {
        uint32_t hits = room->rows[y] & view->hits.rows[y];
        if (hits != 0) {
            *hit = bs_cell_at(games_lowest_bit(hits), y);
            return true;
        }
    }
    return false;
}

/* The odds of a ship lying in a berth against its being unharmed. 0 if it would have sunk there. */
static double odds_of(const inquiry *q, bs_berth berth)
{
    double against = q->belief->berths[berth.length] + HARDLY_ANY;
    bool afloat = false;
    for (int i = 0; i < berth.length; i++) {
        unsigned cell = bs_berth_cell(berth, i);
        if (bs_cells_have(&q->view->unshot, cell)) {
            against *= 1 + JOSTLING * q->belief->crowd[bs_spot_of(q->view, cell)];
            afloat = true;
        }
    }
    return afloat ? q->unharmed[berth.length] / against : 0;
}

/* Covers the hits in `room` with ships afloat. Returns the weight of the stories that do. */
static double lay_wounded(inquiry *q, const bs_cells *room, double weight)
{
    unsigned hit = 0;
    if (!find_first(q->view, room, &hit)) {
        for (int length = 1; length <= BS_MAX_SIDE; length++)
            q->belief->hidden[length] += weight * q->unharmed[length];
        return weight;
    }
    double total = 0;
    for (int length = 2; length <= BS_MAX_SIDE; length++) {
        bs_berth berths[BS_MAX_WAYS];
        int count = q->unharmed[length] > 0 ? bs_berths_through(room, hit, length, berths) : 0;
        for (int way = 0; way < count && q->budget > 0; way++) {
            q->budget--;
            double odds = odds_of(q, berths[way]);
            if (odds == 0)
                continue;
            bs_cells rest = *room;
            bs_cells_take(&rest, berths[way]);
            q->unharmed[length]--;
            double stories = lay_wounded(q, &rest, weight * odds);
            q->unharmed[length]++;
            for (int i = 0; i < length; i++)
                q->belief->wounded[bs_spot_of(q->view, bs_berth_cell(berths[way], i))] += stories;
            total += stories;
        }
    }
    return total;
}

/* Lays the wrecks from `wreck` on over `hits`, and then the ships afloat over what is left. */
static double lay_wrecks(inquiry *q, int wreck, const bs_cells *hits)
{
    if (wreck == q->view->wreck_count) {
        bs_cells room = bs_cells_union(hits, &q->view->unshot);
        return lay_wounded(q, &room, 1);
    }
    bs_berth berths[BS_MAX_WAYS];
    int count = bs_berths_of_wreck(q->view, hits, q->view->wrecks[wreck], berths);
    double total = 0;
    for (int way = 0; way < count && q->budget > 0; way++) {
        q->budget--;
        bs_cells rest = *hits;
        bs_cells_take(&rest, berths[way]);
        total += lay_wrecks(q, wreck + 1, &rest);
    }
    return total;
}

bool bs_explain_hits(const bs_view *view, int budget, bs_belief *belief)
{
    inquiry q = {.view = view, .belief = belief, .budget = budget};
    memcpy(q.unharmed, view->afloat, sizeof q.unharmed);
    memset(belief->hidden, 0, sizeof belief->hidden);
    bs_chart_clear(view, belief->wounded);
    double total = lay_wrecks(&q, 0, &view->hits);
    if (total == 0)
        return false;
    for (int spot = 0; spot < bs_chart_size(view); spot++)
        belief->wounded[spot] /= total;
    for (int length = 1; length <= BS_MAX_SIDE; length++)
        belief->hidden[length] /= total;
    return true;
}
