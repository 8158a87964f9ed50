/* Local search. Every ship is on the grid from the start, overlaps and all. In each round, each
 * moves to its cheapest placement, pairs trade places where that costs no more, and the prices of
 * the cells that are still wrong change. No one rate of change suits every fleet, so it often
 * restarts. */
#include "games/battleship/layout/repair.h"

#include "games/battleship/layout/prices.h"

/* The longest try keeps the sum of all prices within 32 bits. */
enum { SHORTEST_TRY = 128, LONGEST_TRY = 8192, LEAST_STEP = 8, MAX_STEP = 64 };

/* Long ships that cross cannot be turned one at a time, so a try may start by favouring one
 * orientation: by this much for each cell, and for this many rounds. */
enum { LEANING = 200, LEANING_ROUNDS = 10 };

typedef struct repair {
    const bs_puzzle *puzzle;
    bs_placement *ships;
    games_rng *rng;
    bs_cells to_cover;
    int surcharge[2]; /* For each cell of a ship, by orientation. */
    bs_prices prices;
    bs_price_sums sums;
} repair;

bs_placements bs_placements_within(const bs_cells *room, int length)
{
    bs_placements placements = {0};
    for (int orientation = 0; orientation < bs_orientations_of(length); orientation++)
        placements.starts[orientation] = bs_cells_all_starts(room, length, orientation);
    return placements;
}

/* Lays a ship that is off the grid. Ties are broken at random. */
static void lay_cheapest(repair *r, int ship)
{
    int length = r->ships[ship].length;
    int32_t least = INT32_MAX;
    uint32_t ties = 0;
    bs_prices_sum(&r->prices, &r->sums);
    for (int orientation = BS_ACROSS; orientation <= BS_DOWN; orientation++) {
        bs_footprint size = bs_footprint_of(&r->prices, length, orientation);
        const bs_cells *starts = &r->puzzle->placements[ship].starts[orientation];
        int surcharge = length * r->surcharge[orientation];
        for (int y = 0; y < r->puzzle->height; y++) {
            for (uint32_t row = starts->rows[y]; row != 0; row &= row - 1) {
                unsigned first = bs_cell_at(games_lowest_bit(row), y);
                int32_t cost = bs_summed_cost(&r->sums, first, size) + surcharge;
                if (cost > least)
                    continue;
                ties = cost < least ? 1 : ties + 1;
                least = cost;
                if (games_rng_below(r->rng, ties) == 0)
                    r->ships[ship] = bs_placement_at(first, length, orientation);
            }
        }
    }
    bs_prices_lay(&r->prices, r->ships[ship]);
}

static void move_each(repair *r, bool on_grid)
{
    uint8_t order[BS_MAX_SHIPS] = {0};
    for (int ship = 0; ship < r->puzzle->count; ship++) {
        uint32_t place = games_rng_below(r->rng, (uint32_t)ship + 1);
        order[ship] = order[place];
        order[place] = (uint8_t)ship;
    }
    for (int i = 0; i < r->puzzle->count; i++) {
        if (on_grid)
            bs_prices_lift(&r->prices, r->ships[order[i]]);
        lay_cheapest(r, order[i]);
    }
}

/* The placements of a ship that share a line and one end with another ship's. */
typedef struct swap_choices {
    bs_placement placements[2];
    int count;
} swap_choices;

static swap_choices swap_targets(const repair *r, int ship, bs_placement other)
{
    swap_choices found = {0};
    int length = r->ships[ship].length;
    int orientation = length > 1 ? other.orientation : BS_ACROSS;
    const unsigned firsts[] = {other.first, bs_placement_cell(other, other.length - length)};
    for (size_t end = 0; end < COUNT_OF(firsts); end++)
        if (firsts[end] < BS_CELL_LIMIT &&
            bs_cells_have(&r->puzzle->placements[ship].starts[orientation], firsts[end]))
            found.placements[found.count++] = bs_placement_at(firsts[end], length, orientation);
    return found;
}

/* Puts the cheaper one first, and returns its cost. */
static int32_t choose_swap_target(const repair *r, swap_choices *among)
{
    int32_t first = bs_prices_cost(&r->prices, among->placements[0]);
    int32_t second = among->count > 1 ? bs_prices_cost(&r->prices, among->placements[1]) : first;
    if (second >= first)
        return first;
    among->placements[0] = among->placements[1];
    return second;
}

/* Alone, neither ship would ever move onto the other. Yet such trades are what shares out the
 * lengths among lines that must be filled exactly. */
static void try_trade(repair *r, int a, int b)
{
    swap_choices for_a = swap_targets(r, a, r->ships[b]);
    swap_choices for_b = swap_targets(r, b, r->ships[a]);
    if (for_a.count == 0 || for_b.count == 0)
        return;
    bs_prices_lift(&r->prices, r->ships[a]);
    int32_t saving = bs_prices_cost(&r->prices, r->ships[a]);
    bs_prices_lift(&r->prices, r->ships[b]);
    saving += bs_prices_cost(&r->prices, r->ships[b]);
    saving -= choose_swap_target(r, &for_a);
    bs_prices_lay(&r->prices, for_a.placements[0]);
    saving -= choose_swap_target(r, &for_b);
    if (saving >= 0) {
        r->ships[a] = for_a.placements[0];
        r->ships[b] = for_b.placements[0];
    } else {
        bs_prices_lift(&r->prices, for_a.placements[0]);
        bs_prices_lay(&r->prices, r->ships[a]);
    }
    bs_prices_lay(&r->prices, r->ships[b]);
}

static void trade_pairs(repair *r)
{
    uint32_t count = (uint32_t)r->puzzle->count;
    for (uint32_t tries = count * count / 3; tries > 0; tries--) {
        int a = (int)games_rng_below(r->rng, count);
        int b = (int)games_rng_below(r->rng, count);
        if (r->ships[a].length != r->ships[b].length)
            try_trade(r, a, b);
    }
}

static bool restart(repair *r, int rounds)
{
    const bs_puzzle *puzzle = r->puzzle;
    bs_prices_init(&r->prices, puzzle->width, puzzle->height, puzzle->apart, &r->to_cover);
    int step = LEAST_STEP + (int)games_rng_below(r->rng, MAX_STEP - LEAST_STEP + 1);
    int penalised = (int)games_rng_below(r->rng, 3); /* An orientation, or neither. */
    for (int round = 0; round < rounds; round++) {
        for (int orientation = BS_ACROSS; orientation <= BS_DOWN; orientation++)
            r->surcharge[orientation] =
                orientation == penalised && round < LEANING_ROUNDS ? LEANING : 0;
        move_each(r, round > 0);
        trade_pairs(r);
        if (!bs_prices_adjust(&r->prices, step, r->rng))
            return true;
    }
    return false;
}

/* Adds the cells that a ship could cover. False if it has no placement. */
static bool add_reach(bs_cells *reach, const bs_placements *placements, int length)
{
    const bs_cells *across = &placements->starts[BS_ACROSS];
    const bs_cells *down = &placements->starts[BS_DOWN];
    for (int i = 0; i < length; i++)
        for (int y = 0; y < BS_MAX_SIDE; y++)
            reach->rows[y] |= across->rows[y] << i | (y >= i ? down->rows[y - i] : 0);
    return bs_cells_count(across) + bs_cells_count(down) > 0;
}

/* Finds the cells to cover: the hits, or all within reach if the fleet needs them all. False if
 * counting cells shows that there is no answer. */
static bool survey(repair *r)
{
    const bs_puzzle *puzzle = r->puzzle;
    bs_cells reach = {{0}};
    int needed = 0;
    for (int ship = 0; ship < puzzle->count; ship++) {
        if (!add_reach(&reach, &puzzle->placements[ship], r->ships[ship].length))
            return false;
        needed += r->ships[ship].length;
    }
    for (int y = 0; y < BS_MAX_SIDE; y++)
        if (puzzle->hits.rows[y] & ~reach.rows[y])
            return false;
    r->to_cover = needed == bs_cells_count(&reach) ? reach : puzzle->hits;
    return bs_cells_count(&puzzle->hits) <= needed && needed <= bs_cells_count(&reach);
}

bool bs_repair_layout(const bs_puzzle *puzzle, bs_placement *ships, int64_t rounds, games_rng *rng)
{
    repair r = {.puzzle = puzzle, .ships = ships, .rng = rng};
    if (!survey(&r))
        return false;
    for (uint64_t tries = 1; rounds > 0; tries++) {
        int allowed = SHORTEST_TRY << games_lowest_bit(tries | LONGEST_TRY / SHORTEST_TRY);
        if (restart(&r, allowed))
            return true;
        rounds -= allowed;
    }
    return false;
}

bool bs_repair_in_room(const bs_grid *grid, bs_placement *ships, int count, int64_t rounds,
                       games_rng *rng)
{
    bs_puzzle puzzle = {
        .width = grid->width, .height = grid->height, .apart = grid->apart, .count = count};
    bs_cells spare;
    const bs_cells *room = bs_grid_room(grid, &spare);
    for (int ship = 0; ship < count; ship++)
        puzzle.placements[ship] = bs_placements_within(room, ships[ship].length);
    return bs_repair_layout(&puzzle, ships, rounds, rng);
}
