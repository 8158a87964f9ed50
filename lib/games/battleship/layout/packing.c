/* Tight fleets. In reading order, each free cell either starts a ship or stays water; the search
 * backs up when the ships left cannot fit in the cells left, and often starts afresh. */
#include "games/battleship/layout/packing.h"

#include "games/battleship/layout/restarts.h"

enum { SHORTEST_TRY = 128 };

typedef struct packing {
    bs_placement *ships;
    int count;
    bool apart;
    uint8_t order[BS_MAX_SHIPS]; /* In which the ships are tried at each cell. */
    bool mixed; /* If false, every ship is tried across before any is tried down. */
    int steps;
    games_rng *rng;
} packing;

/* The cells of `room` that some ship of this length could cover. */
static bs_cells reach_of(const bs_cells *room, int length)
{
    bs_cells reach = {{0}};
    for (int y = 0; y < BS_MAX_SIDE; y++) {
        if (room->rows[y] == 0)
            continue;
        uint32_t across = bs_cells_starts(room, y, length, BS_ACROSS);
        uint32_t down = bs_cells_starts(room, y, length, BS_DOWN);
        for (int i = 0; i < length && across != 0; i++)
            reach.rows[y] |= across << i;
        for (int i = 0; i < length && down != 0; i++)
            reach.rows[y + i] |= down;
    }
    return reach;
}

/* Drops the cells that none of the ships `left` can use. False if those cannot fit in the rest. */
static bool narrow(const packing *search, uint32_t left, bs_cells *room)
{
    int cells_by_length[BS_MAX_SIDE + 1] = {0};
    int needed = 0;
    int count = games_count_bits(left);
    int shortest = BS_MAX_SIDE;
    int longest = 1;
    for (; left != 0; left &= left - 1) {
        int length = search->ships[games_lowest_bit(left)].length;
        cells_by_length[length] += length;
        needed += length;
        shortest = length < shortest ? length : shortest;
        longest = length > longest ? length : longest;
    }
    *room = reach_of(room, shortest);
    if (bs_cells_count(room) < needed ||
        (search->apart && !bs_might_fit_apart(room, count, needed)))
        return false;
    bs_cells for_longest = reach_of(room, longest);
    return bs_cells_count(&for_longest) >= cells_by_length[longest];
}

static unsigned first_cell(const bs_cells *room)
{
    int y = 0;
    while (room->rows[y] == 0)
        y++;
    return bs_cell_at(games_lowest_bit(room->rows[y]), y);
}

static bool pack(packing *search, uint32_t left, bs_cells room);

/* Tries one ship of each length at `cell`, either way, and then the others after it. */
static bool pack_from(packing *search, uint32_t left, const bs_cells *room, unsigned cell)
{
    uint32_t lengths_tried[2] = {0, 0};
    int coin = (int)games_rng_below(search->rng, 2);
    for (int way = 0; way < 2 * search->count && search->steps > 0; way++) {
        int ship = search->order[search->mixed ? way / 2 : way % search->count];
        int orientation = search->mixed ? (way + coin) % 2 : way / search->count;
        bs_placement placement = bs_placement_at(cell, search->ships[ship].length, orientation);
        if (!(left >> ship & 1) || lengths_tried[orientation] >> placement.length & 1)
            continue;
        lengths_tried[orientation] |= (uint32_t)1 << placement.length;
        if (orientation >= bs_orientations_of(placement.length) || !bs_cells_hold(room, placement))
            continue;
        bs_cells rest = *room;
        bs_take_room(&rest, placement, search->apart);
        search->ships[ship] = placement;
        if (pack(search, left & ~((uint32_t)1 << ship), rest))
            return true;
    }
    return false;
}

static bool pack(packing *search, uint32_t left, bs_cells room)
{
    if (left == 0)
        return true;
    while (--search->steps > 0 && narrow(search, left, &room)) {
        unsigned cell = first_cell(&room);
        if (pack_from(search, left, &room, cell))
            return true;
        bs_cells_flip(&room, cell);
    }
    return false;
}

static unsigned transposed_cell(unsigned cell)
{
    return bs_cell_at(bs_coord_of(cell).y, bs_coord_of(cell).x);
}

/* Fills column by column: some fleets share out evenly among the columns and not among the rows. */
static bool pack_transposed(packing *search, uint32_t left, const bs_cells *room)
{
    bs_cells transposed = {{0}};
    for (int y = 0; y < BS_MAX_SIDE; y++)
        for (uint32_t row = room->rows[y]; row != 0; row &= row - 1)
            bs_cells_flip(&transposed, bs_cell_at(y, games_lowest_bit(row)));
    if (!pack(search, left, transposed))
        return false;
    for (bs_placement *ship = search->ships; ship < search->ships + search->count; ship++)
        *ship = bs_placement_at(transposed_cell(ship->first), ship->length, 1 - ship->orientation);
    return true;
}

void bs_longest_first(const bs_placement *ships, int count, int noise, games_rng *rng,
                      uint8_t *order)
{
    uint32_t keys[BS_MAX_SHIPS];
    for (int ship = 0; ship < count; ship++) {
        keys[ship] = ships[ship].length + games_rng_below(rng, (uint32_t)noise + 1);
        int place = ship;
        for (; place > 0 && keys[order[place - 1]] < keys[ship]; place--)
            order[place] = order[place - 1];
        order[place] = (uint8_t)ship;
    }
}

games_status bs_pack_layout(const bs_cells *room, bool apart, bs_placement *ships, int count,
                            games_rng *rng, int *steps)
{
    uint32_t all = (uint32_t)(((uint64_t)1 << count) - 1);
    for (unsigned tries = 1; *steps > 0; tries++) {
        int allowed = bs_steps_for_try(tries, SHORTEST_TRY, *steps);
        packing search = {
            .ships = ships, .count = count, .apart = apart, .steps = allowed, .rng = rng};
        int noise = (int)bs_low_bits((int)games_rng_below(rng, 6));
        bs_longest_first(ships, count, noise, rng, search.order);
        search.mixed = tries == 1 || games_rng_below(rng, 2) == 0;
        bool packed = games_rng_below(rng, 2) == 0 ? pack(&search, all, *room)
                                                   : pack_transposed(&search, all, room);
        *steps -= allowed - search.steps;
        if (packed)
            return GAMES_OK;
        if (search.steps > 0)
            return GAMES_ERR_FLEET_TOO_BIG;
    }
    return GAMES_ERR_FLEET_TOO_CROWDED;
}
