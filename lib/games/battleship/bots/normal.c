/* `normal` plays as most people do: it hunts at random on one colour of a chequerboard, shoots
 * round a hit, and follows a line of hits. */
#include "games/battleship/bots/bots.h"

/* The hits that are left when each wreck is given the first placement that would do. */
static bs_cells find_open_hits(const bs_view *view)
{
    bs_cells open = view->hits;
    for (int wreck = 0; wreck < view->wreck_count; wreck++) {
        bs_placement placements[BS_MAX_THROUGH];
        if (bs_placements_of_wreck(view, &open, view->wrecks[wreck], placements) > 0)
            bs_cells_take(&open, placements[0]);
    }
    return open;
}

static int longest_line_from(const bs_cells *open, unsigned cell)
{
    static const bs_coord steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int longest = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int line = bs_clearance(open, bs_coord_of(cell), steps[i], BS_MAX_SIDE);
        longest = line > longest ? line : longest;
    }
    return longest;
}

static bool could_hold_a_ship(const bs_view *view, const bs_cells *room, unsigned cell)
{
    int shortest = 1;
    while (view->afloat[shortest] == 0)
        shortest++;
    bs_placement placements[BS_MAX_THROUGH];
    return bs_placements_through(room, cell, shortest, placements) > 0;
}

games_action bs_normal_shot(const bs_view *view, games_rng *rng)
{
    bs_cells open = find_open_hits(view);
    bs_cells room = bs_cells_union(&open, &view->unshot);
    games_best best = {0};
    for (int y = 0; y < view->height; y++) {
        for (uint32_t row = view->unshot.rows[y]; row != 0; row &= row - 1) {
            int x = games_lowest_bit(row);
            unsigned cell = bs_cell_at(x, y);
            int line = longest_line_from(&open, cell);
            int worth = line > 0 ? 2 + line : 1 + (x + y) % 2;
            games_best_offer(&best, (games_action)cell,
                             could_hold_a_ship(view, &room, cell) ? worth : 0, rng);
        }
    }
    return best.action;
}
