#include "games/battleship/layout/prices.h"

#include <string.h>

/* What a new overlap costs, and what covering a bare hit earns. */
enum { FAULT = 64 };

static bool is_hit(const bs_prices *prices, unsigned cell)
{
    return cell < BS_CELL_LIMIT && bs_cells_have(prices->hits, cell);
}

static void set_cost(bs_prices *prices, unsigned cell)
{
    int fault = prices->ships[cell] > 0 ? FAULT : -FAULT * is_hit(prices, cell);
    prices->cost[cell] = prices->history[cell] + fault;
}

void bs_prices_init(bs_prices *prices, int width, int height, bool apart, const bs_cells *hits)
{
    memset(prices, 0, sizeof *prices);
    prices->width = width + apart;
    prices->height = height + apart;
    prices->apart = apart;
    prices->hits = hits;
    for (unsigned cell = 0; cell < bs_cell_at(0, height); cell++)
        set_cost(prices, cell);
}

static void add_ships(bs_prices *prices, bs_placement placement, int count)
{
    bs_footprint size = bs_footprint_of(prices, placement.length, placement.orientation);
    for (unsigned row = placement.first; row < placement.first + size.down; row += BS_STRIDE) {
        for (unsigned cell = row; cell < row + size.across; cell++) {
            prices->ships[cell] = (uint8_t)(prices->ships[cell] + count);
            set_cost(prices, cell);
        }
    }
}

void bs_prices_lay(bs_prices *prices, bs_placement placement)
{
    add_ships(prices, placement, 1);
}

void bs_prices_lift(bs_prices *prices, bs_placement placement)
{
    add_ships(prices, placement, -1);
}

int32_t bs_prices_cost(const bs_prices *prices, bs_placement placement)
{
    bs_footprint size = bs_footprint_of(prices, placement.length, placement.orientation);
    int32_t cost = 0;
    for (unsigned row = placement.first; row < placement.first + size.down; row += BS_STRIDE)
        for (unsigned cell = row; cell < row + size.across; cell++)
            cost += prices->cost[cell];
    return cost;
}

void bs_prices_sum(const bs_prices *prices, bs_price_sums *sums)
{
    for (int y = 0; y < prices->height; y++) {
        int32_t row = 0;
        for (unsigned cell = bs_cell_at(0, y); cell < bs_cell_at(prices->width, y); cell++) {
            row += prices->cost[cell];
            sums->before[cell + BS_STRIDE + 1] = sums->before[cell + 1] + row;
        }
    }
}

bool bs_prices_adjust(bs_prices *prices, int step, games_rng *rng)
{
    bool faulty = false;
    for (int y = 0; y < prices->height; y++) {
        for (unsigned cell = bs_cell_at(0, y); cell < bs_cell_at(prices->width, y); cell++) {
            int32_t *history = &prices->history[cell];
            if (prices->ships[cell] == 1)
                continue;
            if (prices->ships[cell] > 1 || is_hit(prices, cell)) {
                int change = step + (int)games_rng_below(rng, (uint32_t)step + 1);
                *history += prices->ships[cell] > 1 ? change : -change;
                faulty = true;
            } else {
                *history = *history > step ? *history - step : 0;
            }
            set_cost(prices, cell);
        }
    }
    return faulty;
}
