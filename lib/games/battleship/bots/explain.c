/* Going through the stories that explain the hits. A story gives a berth to every ship that has
 * been hit, sunk or not, and weighs as much as the layouts that the other ships could then have,
 * counted as if they were free to overlap. */
#include "games/battleship/bots/belief.h"

#include <string.h>

/* Added to a count of berths, so that a ship with none left is all but sure to have been hit. */
static const double HARDLY_ANY = 1e-4;

typedef struct inquiry {
    const bs_view *view;
    bs_belief *belief;
    int budget;
    double hiding_places[BS_MAX_SIDE + 1]; /* By length, the berths that no shot has touched. */
    int unharmed[BS_MAX_SIDE + 1];         /* By length, in the story so far. */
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

static int life_in(const bs_view *view, bs_berth berth)
{
    int life = 0;
    for (int i = 0; i < berth.length; i++)
        life += bs_cells_have(&view->unshot, bs_berth_cell(berth, i));
    return life;
}

static void mark(const inquiry *q, bs_berth berth, double weight, bs_chart chart)
{
    for (int i = 0; i < berth.length; i++)
        chart[bs_spot_of(q->view, bs_berth_cell(berth, i))] += weight;
}

static double lay_wounded(inquiry *q, const bs_cells *room, double weight);

/* The weight of the stories that go on with a ship afloat in this berth. */
static double try_berth(inquiry *q, bs_cells room, bs_berth berth, double weight)
{
    int life = life_in(q->view, berth);
    if (life == 0 || (q->view->apart && bs_cells_touch(&q->view->hits, berth)))
        return 0;
    /* It may be any of the ships of its length, which gives up all its hiding places for it. */
    weight *= q->unharmed[berth.length] / q->hiding_places[berth.length];
    bs_take_room(&room, berth, q->view->apart);
    q->unharmed[berth.length]--;
    double stories = lay_wounded(q, &room, weight);
    q->unharmed[berth.length]++;
    mark(q, berth, stories, q->belief->wounded);
    if (life == 1)
        mark(q, berth, stories, q->belief->sinking);
    return stories;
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
            total += try_berth(q, *room, berths[way], weight);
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

APART static void count_hiding_places(inquiry *q, bs_berth_chart *berths)
{
    bs_chart hideouts;
    bs_chart_of(q->view, &q->view->hideouts, hideouts);
    for (int length = 2; length <= BS_MAX_SIDE; length++)
        if (q->view->afloat[length] > 0)
            q->hiding_places[length] =
                bs_weigh_berths(q->view, length, hideouts, berths) + HARDLY_ANY;
}

bool bs_explain_hits(const bs_view *view, int budget, bs_workspace *work)
{
    bs_belief *belief = &work->belief;
    inquiry q = {.view = view, .belief = belief, .budget = budget};
    memcpy(q.unharmed, view->afloat, sizeof q.unharmed);
    count_hiding_places(&q, &work->berths);
    memset(belief, 0, sizeof *belief);
    double total = lay_wrecks(&q, 0, &view->hits);
    if (total == 0)
        return false;
    for (int spot = 0; spot < bs_chart_size(view); spot++) {
        belief->wounded[spot] /= total;
        belief->sinking[spot] /= total;
    }
    for (int length = 1; length <= BS_MAX_SIDE; length++)
        belief->hidden[length] /= total;
    return true;
}
