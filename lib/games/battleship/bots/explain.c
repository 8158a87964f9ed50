/* Enumerates the explanations of the hits. An explanation places every ship that has been hit, sunk
 * or not. Its weight is the number of layouts left to the other ships, counted as if they were free
 * to overlap. */
#include "games/battleship/bots/belief.h"

#include <string.h>

/* Added to a count of placements, so that a ship with none left causes no division by 0. */
static const double SMOOTHING = 1e-4;

typedef struct explainer {
    const bs_view *view;
    bs_belief *belief;
    int budget;
    double hiding_places[BS_MAX_SIDE + 1]; /* By length, the placements that no shot has touched. */
    int unharmed[BS_MAX_SIDE + 1];         /* By length, in the explanation so far. */
} explainer;

static int life_in(const bs_view *view, bs_placement placement)
{
    int life = 0;
    for (int i = 0; i < placement.length; i++)
        life += bs_cells_have(&view->unshot, bs_placement_cell(placement, i));
    return life;
}

static double lay_wounded(explainer *search, const bs_cells *room, double weight);

/* The weight of the explanations that go on with a ship afloat in this placement. */
static double try_placement(explainer *search, bs_cells room, bs_placement placement, double weight)
{
    int life = life_in(search->view, placement);
    if (life == 0 || (search->view->apart && bs_cells_touch(&search->view->hits, placement)))
        return 0;
    /* Any unharmed ship of that length may be this one, and is then not hidden elsewhere. */
    weight *= search->unharmed[placement.length] / search->hiding_places[placement.length];
    bs_take_room(&room, placement, search->view->apart);
    search->unharmed[placement.length]--;
    double total = lay_wounded(search, &room, weight);
    search->unharmed[placement.length]++;
    bs_heatmap_mark(search->view, placement, total, search->belief->wounded);
    if (life == 1)
        bs_heatmap_mark(search->view, placement, total, search->belief->sinking);
    return total;
}

/* Covers the hits in `room` with ships afloat. Returns the weight of the explanations that do. */
static double lay_wounded(explainer *search, const bs_cells *room, double weight)
{
    unsigned hit = 0;
    if (!bs_first_hit(search->view, room, &hit)) {
        for (int length = 1; length <= BS_MAX_SIDE; length++)
            search->belief->hidden[length] += weight * search->unharmed[length];
        return weight;
    }
    double total = 0;
    for (int length = 2; length <= BS_MAX_SIDE; length++) {
        bs_placement placements[BS_MAX_THROUGH];
        int count =
            search->unharmed[length] > 0 ? bs_placements_through(room, hit, length, placements) : 0;
        for (int way = 0; way < count && search->budget > 0; way++) {
            search->budget--;
            total += try_placement(search, *room, placements[way], weight);
        }
    }
    return total;
}

/* Lays the wrecks from `wreck` on over `hits`, and then the ships afloat over what is left. */
static double lay_wrecks(explainer *search, int wreck, const bs_cells *hits)
{
    if (wreck == search->view->wreck_count) {
        bs_cells room = bs_cells_union(hits, &search->view->unshot);
        return lay_wounded(search, &room, 1);
    }
    bs_placement placements[BS_MAX_THROUGH];
    int count = bs_placements_of_wreck(search->view, hits, search->view->wrecks[wreck], placements);
    double total = 0;
    for (int way = 0; way < count && search->budget > 0; way++) {
        search->budget--;
        bs_cells rest = *hits;
        bs_cells_take(&rest, placements[way]);
        total += lay_wrecks(search, wreck + 1, &rest);
    }
    return total;
}

NOINLINE static void count_hiding_places(explainer *search, bs_placement_heatmap *placements)
{
    bs_heatmap hiding_room;
    bs_heatmap_of(search->view, &search->view->hiding_room, hiding_room);
    for (int length = 2; length <= BS_MAX_SIDE; length++)
        if (search->view->afloat[length] > 0)
            search->hiding_places[length] =
                bs_weigh_placements(search->view, length, hiding_room, placements) + SMOOTHING;
}

bool bs_explain_hits(const bs_view *view, int budget, bs_workspace *work)
{
    bs_belief *belief = &work->belief;
    explainer search = {.view = view, .belief = belief, .budget = budget};
    memcpy(search.unharmed, view->afloat, sizeof search.unharmed);
    count_hiding_places(&search, &work->placements);
    memset(belief, 0, sizeof *belief);
    double total = lay_wrecks(&search, 0, &view->hits);
    if (total == 0)
        return false;
    for (int spot = 0; spot < bs_heatmap_size(view); spot++) {
        belief->wounded[spot] /= total;
        belief->sinking[spot] /= total;
    }
    for (int length = 1; length <= BS_MAX_SIDE; length++)
        belief->hidden[length] /= total;
    return true;
}
