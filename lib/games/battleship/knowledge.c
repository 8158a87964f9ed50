#include "games/battleship/knowledge.h"

#include "games/battleship/game.h"

static void add_wreck(bs_view *view, bs_wreck wreck)
{
    int place = view->wreck_count++;
    for (; place > 0; place--) {
        if (view->hit_order[view->wrecks[place - 1].last_hit] < view->hit_order[wreck.last_hit])
            break;
        view->wrecks[place] = view->wrecks[place - 1];
    }
    view->wrecks[place] = wreck;
}

/* Ships that lie apart leave water at the corners of every hit, and all round a wreck, whose hits
 * can only lie one way. A cell beside a hit can hold no ship but the one that was hit. */
static void rule_out_margins(bs_view *view)
{
    for (int y = 0; y < view->height; y++) {
        uint32_t near = (y > 0 ? view->hits.rows[y - 1] : 0) |
                        (y + 1 < view->height ? view->hits.rows[y + 1] : 0);
        uint32_t level = view->hits.rows[y];
        view->unshot.rows[y] &= ~(near << 1 | near >> 1);
        view->hiding_room.rows[y] = view->unshot.rows[y] & ~(near | level << 1 | level >> 1);
    }
    for (int wreck = 0; wreck < view->wreck_count; wreck++) {
        bs_placement placements[BS_MAX_THROUGH];
        if (bs_placements_of_wreck(view, &view->hits, view->wrecks[wreck], placements) > 0)
            bs_cells_take_with_margin(&view->unshot, placements[0]);
    }
}

void bs_view_read(bs_view *view, const bs_game *game, int seat)
{
    const bs_grid *grid = &game->grids[seat];
    *view = (bs_view){.width = grid->width, .height = grid->height, .apart = grid->apart};
    for (int y = 0; y < grid->height; y++)
        view->unshot.rows[y] = bs_low_bits(grid->width);
    for (int shot = 0; shot < grid->shot_count; shot++) {
        unsigned cell = grid->order[shot];
        bs_cells_flip(&view->unshot, cell);
        if (!bs_cells_have(&grid->water, cell)) {
            bs_cells_flip(&view->hits, cell);
            view->hit_order[cell] = (uint16_t)shot;
        }
    }
    for (int ship = 0; ship < game->ship_count; ship++) {
        int sunk_by = bs_grid_sunk_by(grid, ship);
        if (sunk_by == BS_AFLOAT)
            view->afloat[game->lengths[ship]]++;
        else
            add_wreck(view, (bs_wreck){game->lengths[ship], grid->order[sunk_by]});
    }
    view->hiding_room = view->unshot;
    if (view->apart)
        rule_out_margins(view);
}

int bs_clearance(const bs_cells *room, bs_coord from, bs_coord step, int limit)
{
    int cells = 0;
    for (; cells < limit; cells++) {
        from = (bs_coord){from.x + step.x, from.y + step.y};
        if (!bs_is_within(from, BS_MAX_SIDE, BS_MAX_SIDE) ||
            !bs_cells_have(room, bs_cell_at(from.x, from.y)))
            break;
    }
    return cells;
}

int bs_placements_through(const bs_cells *room, unsigned cell, int length, bs_placement *out)
{
    if (!bs_cells_have(room, cell))
        return 0;
    int count = 0;
    for (int down = 0; down < bs_orientations_of(length); down++) {
        int before = bs_clearance(room, bs_coord_of(cell), (bs_coord){-!down, -down}, length - 1);
        int after = bs_clearance(room, bs_coord_of(cell), (bs_coord){!down, down}, length - 1);
        for (int back = length - 1 - after; back <= before; back++)
            out[count++] =
                bs_placement_at(cell - bs_cell_at(back * !down, back * down), length, down);
    }
    return count;
}

static bool was_hit_by(const bs_view *view, bs_placement placement, unsigned last_hit)
{
    for (int i = 0; i < placement.length; i++)
        if (view->hit_order[bs_placement_cell(placement, i)] > view->hit_order[last_hit])
            return false;
    return true;
}

int bs_placements_of_wreck(const bs_view *view, const bs_cells *hits, bs_wreck wreck,
                           bs_placement *out)
{
    int count = bs_placements_through(hits, wreck.last_hit, wreck.length, out);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (was_hit_by(view, out[i], wreck.last_hit))
            out[kept++] = out[i];
    return kept;
}
