/* A step of the walk lifts a few ships and lays them again: first over the hits that they leave
 * bare, and then in open water. The Rosenbluth weight of a laying is the product of the numbers of
 * choices on the way, and keeping it by the Metropolis rule on those weights makes the walk fair.
 */
#include "games/battleship/bots/fleets.h"

#include "games/battleship/layout/layout.h"
#include "games/battleship/resample.h"

#include <string.h>

enum {
    MAX_LIFTED = 4,
    WARM_UP = 24,      /* Sweeps, to forget the first fleet, which is not drawn fairly. */
    PROOF_STEPS = 200, /* For each cell. */
    COIN = 1 << 30
};

/* How near to 0 or 1 a chance may come without a proof. */
static const double DOUBT = 1e-4;

static uint32_t ship_bit(int ship)
{
    return (uint32_t)1 << ship;
}

/* The cells that are left to the ships `lifted`. */
static bs_cells room_for(const bs_fleets *walk, uint32_t lifted)
{
    bs_cells room = walk->room;
    for (uint32_t ships = walk->loose & ~lifted; ships != 0; ships &= ships - 1)
        bs_take_room(&room, walk->ships[games_lowest_bit(ships)], walk->view.apart);
    return room;
}

/* Lists the placements of a ship through a cell of `room` that agree with the shots. */
static int ways_through(const bs_fleets *walk, int ship, const bs_cells *room, unsigned cell,
                        bs_placement *out)
{
    const bs_cells *starts = walk->puzzle.placements[ship].starts;
    int count = bs_placements_through(room, cell, walk->ships[ship].length, out);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (bs_cells_have(&starts[out[i].orientation], out[i].first))
            out[kept++] = out[i];
    return kept;
}

/* Lays the ships `left` at random in `drawn` or, if that is NULL, where they lay. Returns the
 * weight, which is 0 at a dead end. */
static double lay(const bs_fleets *walk, uint32_t left, bs_cells room, bs_placement *drawn)
{
    const bs_placement *ships = drawn != NULL ? drawn : walk->ships;
    double weight = 1;
    for (unsigned hit = 0; bs_first_hit(&walk->view, &room, &hit);) {
        uint32_t choices = 0;
        int chosen = 0;
        for (uint32_t rest = left; rest != 0; rest &= rest - 1) {
            int ship = games_lowest_bit(rest);
            bs_placement ways[BS_MAX_THROUGH];
            uint32_t count = (uint32_t)ways_through(walk, ship, &room, hit, ways);
            choices += count;
            uint32_t way = drawn != NULL && count > 0 ? games_rng_below(walk->rng, choices) : count;
            if (way < count)
                drawn[ship] = ways[way];
            if (drawn != NULL ? way < count : bs_placement_covers(ships[ship], hit))
                chosen = ship;
        }
        if (choices == 0)
            return 0;
        weight *= choices;
        left &= ~ship_bit(chosen);
        bs_take_room(&room, ships[chosen], walk->view.apart);
    }
    for (; left != 0; left &= left - 1) {
        int ship = games_lowest_bit(left);
        bs_placement spare = ships[ship];
        weight *= bs_drop_anywhere(&room, drawn != NULL ? &drawn[ship] : &spare, walk->rng);
        bs_take_room(&room, ships[ship], walk->view.apart);
    }
    return weight;
}

static void step(bs_fleets *walk, uint32_t lifted)
{
    bs_cells room = room_for(walk, lifted);
    bs_placement drawn[BS_MAX_SHIPS];
    memcpy(drawn, walk->ships, sizeof drawn);
    double weight = lay(walk, lifted, room, drawn);
    if (weight > 0 &&
        weight * COIN > lay(walk, lifted, room, NULL) * games_rng_below(walk->rng, COIN))
        memcpy(walk->ships, drawn, sizeof drawn);
}

void bs_fleets_next(bs_fleets *walk)
{
    for (uint32_t ships = walk->loose; ships != 0; ships &= ships - 1) {
        uint32_t lifted = ship_bit(games_lowest_bit(ships));
        for (uint32_t more = games_rng_below(walk->rng, MAX_LIFTED); more > 0; more--)
            lifted |= ship_bit((int)games_rng_below(walk->rng, (uint32_t)walk->puzzle.count));
        step(walk, lifted & walk->loose);
    }
}

void bs_fleets_start(bs_fleets *walk, const bs_game *game, int seat, games_rng *rng)
{
    bs_view_read(&walk->view, game, seat);
    bs_puzzle_of(game, seat, &walk->puzzle, walk->ships, rng);
    walk->rng = rng;
    walk->room = bs_cells_union(&walk->view.hits, &walk->view.unshot);
    walk->loose = 0;
    for (int ship = 0; ship < walk->puzzle.count; ship++) {
        const bs_cells *starts = walk->puzzle.placements[ship].starts;
        if (bs_cells_count(&starts[BS_ACROSS]) + bs_cells_count(&starts[BS_DOWN]) > 1)
            walk->loose |= ship_bit(ship);
        else
            bs_take_room(&walk->room, walk->ships[ship], walk->view.apart);
    }
    for (int sweep = 0; sweep < WARM_UP; sweep++)
        bs_fleets_next(walk);
}

static int list_open_ways(const bs_fleets *walk, int ship, const bs_cells *room, bs_placement *out)
{
    int length = walk->ships[ship].length;
    bs_placements within = bs_placements_within(room, length);
    int count = 0;
    for (int down = 0; down < bs_orientations_of(length); down++)
        for (int y = 0; y < walk->view.height; y++)
            for (uint32_t row = within.starts[down].rows[y]; row != 0; row &= row - 1)
                out[count++] = bs_placement_at(bs_cell_at(games_lowest_bit(row), y), length, down);
    return count;
}

/* Lists where a ship may lie if no other moves. */
static int list_ways_alone(const bs_fleets *walk, int ship, bs_placement *out)
{
    out[0] = walk->ships[ship];
    if ((walk->loose & ship_bit(ship)) == 0)
        return 1;
    bs_cells room = room_for(walk, ship_bit(ship));
    unsigned hit = 0;
    if (!bs_first_hit(&walk->view, &room, &hit))
        return list_open_ways(walk, ship, &room, out);
    int count = ways_through(walk, ship, &room, hit, out);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bs_cells rest = room;
        bs_cells_take(&rest, out[i]);
        if (!bs_first_hit(&walk->view, &rest, &hit))
            out[kept++] = out[i];
    }
    return kept;
}

/* Counting every such placement, and not just the one drawn, removes most of the noise. */
static void tally(const bs_fleets *walk, double weight, bs_heatmap chances)
{
    for (int ship = 0; ship < walk->puzzle.count; ship++) {
        bs_placement ways[2 * BS_MAX_CELLS];
        int count = list_ways_alone(walk, ship, ways);
        double share = weight / count;
        for (int i = 0; i < count; i++)
            bs_heatmap_mark(&walk->view, ways[i], share, chances);
    }
}

static bool might_lay(const bs_fleets *walk, uint32_t left, const bs_cells *room, int *steps);

static bool might_lay_after(const bs_fleets *walk, uint32_t left, bs_cells room, bs_placement way,
                            int *steps)
{
    bs_take_room(&room, way, walk->view.apart);
    return --*steps <= 0 || might_lay(walk, left, &room, steps);
}

/* might_lay(), with one of the ships through `cell`. */
static bool might_cover(const bs_fleets *walk, uint32_t left, const bs_cells *room, unsigned cell,
                        int *steps)
{
    for (uint32_t ships = left; ships != 0; ships &= ships - 1) {
        int ship = games_lowest_bit(ships);
        bs_placement ways[BS_MAX_THROUGH];
        for (int i = ways_through(walk, ship, room, cell, ways) - 1; i >= 0; i--)
            if (might_lay_after(walk, left & ~ship_bit(ship), *room, ways[i], steps))
                return true;
    }
    return false;
}

/* False if it proves, before the steps run out, that the ships `left` cannot be laid in `room` so
 * as to cover its hits. */
static bool might_lay(const bs_fleets *walk, uint32_t left, const bs_cells *room, int *steps)
{
    unsigned hit = 0;
    if (bs_first_hit(&walk->view, room, &hit))
        return might_cover(walk, left, room, hit, steps);
    if (left == 0)
        return true;
    int length = walk->ships[games_lowest_bit(left)].length;
    for (int down = 0; down < bs_orientations_of(length); down++) {
        for (int y = 0; y < walk->view.height; y++) {
            for (uint32_t row = bs_cells_starts(room, y, length, down); row != 0; row &= row - 1) {
                unsigned first = bs_cell_at(games_lowest_bit(row), y);
                if (might_lay_after(walk, left & (left - 1), *room,
                                    bs_placement_at(first, length, down), steps))
                    return true;
            }
        }
    }
    return false;
}

/* An estimate for a cell that was not shot, or the truth if it can be proven. */
static double settle(const bs_fleets *walk, unsigned cell, double estimate)
{
    int steps = PROOF_STEPS;
    if (!bs_cells_have(&walk->room, cell))
        return estimate > 0;
    if (estimate == 0 && !might_cover(walk, walk->loose, &walk->room, cell, &steps))
        return 0;
    bs_cells without = walk->room;
    bs_cells_flip(&without, cell);
    if (estimate > 0.5 && !might_lay(walk, walk->loose, &without, &steps))
        return 1;
    return estimate < DOUBT ? DOUBT : estimate > 1 - DOUBT ? 1 - DOUBT : estimate;
}

void bs_fleets_chances(bs_fleets *walk, int fleets, bs_heatmap chances)
{
    const bs_view *view = &walk->view;
    bs_heatmap_clear(view, chances);
    for (int i = 0; i < fleets; i++) {
        bs_fleets_next(walk);
        tally(walk, 1.0 / fleets, chances);
    }
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            unsigned cell = bs_cell_at(x, y);
            double *chance = &chances[bs_spot_of(view, cell)];
            *chance = bs_cells_have(&view->hits, cell) ? 1 : settle(walk, cell, *chance);
        }
    }
}
