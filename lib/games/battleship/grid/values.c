/* The public calls on coordinates, positions and ships. */
#include "games/battleship/grid/cells.h"

#include "text/name.h"

#include <limits.h>

bool bs_coord_equal(bs_coord a, bs_coord b)
{
    return a.x == b.x && a.y == b.y;
}

static int wrapping_sum(int a, int b)
{
    unsigned sum = (unsigned)a + (unsigned)b;
    return sum <= INT_MAX ? (int)sum : -(int)(UINT_MAX - sum) - 1;
}

bs_coord bs_coord_add(bs_coord a, bs_coord b)
{
    return (bs_coord){wrapping_sum(a.x, b.x), wrapping_sum(a.y, b.y)};
}

static bool is_length(int length)
{
    return length >= 1 && length <= BS_MAX_SIDE;
}

size_t bs_position_cells(bs_position position, bs_coord *out, size_t capacity)
{
    if (!is_length(position.length) || !bs_is_orientation(position.orientation))
        return 0;
    size_t count = 0;
    for (int i = 0; i < position.length; i++) {
        bs_coord step = position.orientation == BS_DOWN ? (bs_coord){0, i} : (bs_coord){i, 0};
        LIST_ADD(out, capacity, count, bs_coord_add(position.first, step));
    }
    return count;
}

games_status bs_ship_init(bs_ship *ship, const char *name, int length)
{
    if (ship == NULL || !is_length(length))
        return GAMES_ERR_ARGUMENT;
    TRY(games_name_set(ship->name, name != NULL ? name : ""));
    ship->length = ship->life = length;
    return GAMES_OK;
}

void bs_ship_hit(bs_ship *ship)
{
    if (ship != NULL && ship->life > 0)
        ship->life--;
}

bool bs_ship_is_sunk(const bs_ship *ship)
{
    return ship != NULL && ship->life <= 0;
}
