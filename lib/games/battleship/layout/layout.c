/* Random fleets: uniform where there is room, and scattered ship by ship where there is less. */
#include "games/battleship/layout/layout.h"

#include "games/battleship/layout/packing.h"
#include "games/battleship/layout/repair.h"
#include "text/name.h"

enum { UNIFORM_TRIES = 100000, SCATTER_TRIES = 32, REPAIR_ROUNDS = 4096 };

int bs_drop_anywhere(const bs_cells *room, bs_placement *ship, games_rng *rng)
{
    bs_cells across = bs_cells_all_starts(room, ship->length, BS_ACROSS);
    bs_cells down = bs_cells_all_starts(room, ship->length, BS_DOWN);
    int count = bs_cells_count(&across) + bs_cells_count(&down);
    if (count == 0)
        return 0;
    /* They are numbered row by row, and in each row those across come first. */
    int skipped = (int)games_rng_below(rng, (uint32_t)count);
    int y = -1;
    uint64_t starts = 0;
    do {
        skipped -= games_count_bits(starts);
        y++;
        starts = (uint64_t)down.rows[y] << BS_STRIDE | across.rows[y];
    } while (skipped >= games_count_bits(starts));
    for (; skipped > 0; skipped--)
        starts &= starts - 1;
    int bit = games_lowest_bit(starts);
    *ship = bs_placement_at(bs_cell_at(bit % BS_STRIDE, y), ship->length, bit / BS_STRIDE);
    return count;
}

/* Drops each ship in turn where it has room. Returns how many found some. */
static int scatter(bs_cells room, bool apart, bs_placement *ships, const uint8_t *order, int count,
                   games_rng *rng)
{
    int placed = 0;
    for (; placed < count && bs_drop_anywhere(&room, &ships[order[placed]], rng) > 0; placed++)
        bs_take_room(&room, ships[order[placed]], apart);
    return placed;
}

static bool might_fit(const bs_cells *room, bool apart, const bs_placement *ships, int count)
{
    int cells = 0;
    for (int ship = 0; ship < count; ship++)
        cells += ships[ship].length;
    return cells <= bs_cells_count(room) && (!apart || bs_might_fit_apart(room, count, cells));
}

games_status bs_search_layout(const bs_cells *room, bool apart, bs_placement *ships, int count,
                              games_rng *rng, int *steps)
{
    if (!might_fit(room, apart, ships, count))
        return GAMES_ERR_FLEET_TOO_BIG;
    uint8_t order[BS_MAX_SHIPS];
    bs_longest_first(ships, count, 0, rng, order);
    for (int tries = 0; tries < SCATTER_TRIES; tries++) {
        int placed = scatter(*room, apart, ships, order, count, rng);
        *steps -= placed;
        if (placed == count)
            return GAMES_OK;
        if (placed == 0)
            return GAMES_ERR_FLEET_TOO_BIG;
    }
    return bs_pack_layout(room, apart, ships, count, rng, steps);
}

/* Each ship is drawn with no regard for the others and a clash spoils the whole layout, so every
 * legal layout has the same chance. */
static bool draw_without_clash(const bs_grid *grid, bs_cells room, bs_placement *ships, int count,
                               games_rng *rng)
{
    for (int ship = 0; ship < count; ship++) {
        ships[ship] = bs_draw_placement(grid, ships[ship].length, rng);
        if (!bs_cells_hold(&room, ships[ship]))
            return false;
        bs_take_room(&room, ships[ship], grid->apart);
    }
    return true;
}

games_status bs_random_layout(const bs_grid *grid, bs_placement *ships, int count, uint64_t seed)
{
    for (int ship = 0; ship < count; ship++)
        if (ships[ship].length > grid->width && ships[ship].length > grid->height)
            return GAMES_ERR_FLEET_TOO_BIG;
    bs_cells spare;
    const bs_cells *room = bs_grid_room(grid, &spare);
    if (!might_fit(room, grid->apart, ships, count))
        return GAMES_ERR_FLEET_TOO_BIG;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_DEAL);
    for (int tries = 0; tries < UNIFORM_TRIES; tries++)
        if (draw_without_clash(grid, *room, ships, count, &rng))
            return GAMES_OK;
    int steps = BS_SEARCH_STEPS;
    games_status status = bs_search_layout(room, grid->apart, ships, count, &rng, &steps);
    if (status == GAMES_ERR_FLEET_TOO_CROWDED &&
        bs_repair_in_room(grid, ships, count, REPAIR_ROUNDS, &rng))
        return GAMES_OK;
    return status;
}

games_status bs_grid_put_random(bs_grid *grid, const int *lengths, size_t count, uint64_t seed)
{
    if (grid == NULL)
        return GAMES_ERR_ARGUMENT;
    if (grid->shot_count > 0)
        return GAMES_ERR_SHOOTING_BEGUN;
    bs_placement ships[BS_MAX_SHIPS];
    TRY(bs_read_lengths(lengths, count, grid->ship_count, ships));
    TRY(bs_random_layout(grid, ships, (int)count, seed));
    for (size_t i = 0; i < count; i++) {
        games_name_set(grid->names[grid->ship_count], "");
        bs_grid_add(grid, ships[i]);
    }
    return GAMES_OK;
}
