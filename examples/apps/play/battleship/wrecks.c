/* Where the sunk ships lie. An attacker is told only which shot sank one, so a cell is marked if
 * every way for the ship to lie among the earlier hits covers it. */
#include "battleship_console.h"

typedef struct chart {
    bool hit[BS_MAX_SIDE][BS_MAX_SIDE];
    const bs_grid *known; /* NULL while the fleet is hidden. */
    wrecks found;
} chart;

static bool may_hold(const chart *on, bs_coord cell, int ship)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= BS_MAX_SIDE || cell.y >= BS_MAX_SIDE)
        return false;
    int8_t wreck = on->found.at[cell.y][cell.x];
    return on->hit[cell.y][cell.x] && (wreck == 0 || wreck == ship + 1) &&
           (on->known == NULL || bs_grid_ship_at(on->known, cell) == ship);
}

/* How many cells that could be the ship's follow the one that sank it, in one direction. */
static int reach(const chart *on, bs_report shot, int x, int y)
{
    int count = 0;
    while (may_hold(on, bs_coord_add(shot.cell, (bs_coord){x * (count + 1), y * (count + 1)}),
                    shot.ship))
        count++;
    return count;
}

static void mark_wreck(chart *on, bs_report shot, int length)
{
    bool across = reach(on, shot, -1, 0) + 1 + reach(on, shot, 1, 0) >= length;
    bool down = reach(on, shot, 0, -1) + 1 + reach(on, shot, 0, 1) >= length;
    /* What does not fit on one side of the shot lies on the other. */
    int before = across && down ? 0 : length - 1 - reach(on, shot, across, down);
    int after = across && down ? 0 : length - 1 - reach(on, shot, -across, -down);
    for (int step = before > 0 ? -before : 0; step <= 0 || step <= after; step++)
        on->found.at[shot.cell.y + step * down][shot.cell.x + step * across] =
            (int8_t)(shot.ship + 1);
}

wrecks find_wrecks(const bs_game *game, int viewer, int seat)
{
    bs_report shots[BS_MAX_SIDE * BS_MAX_SIDE];
    size_t count = bs_game_shots_at(game, seat, shots, sizeof shots / sizeof *shots);
    chart on = {.known = bs_game_grid(game, viewer, seat)};
    /* One wreck can settle another. */
    for (int round = 0; round < bs_game_ship_count(game); round++) {
        memset(on.hit, 0, sizeof on.hit);
        for (size_t i = 0; i < count; i++) {
            on.hit[shots[i].cell.y][shots[i].cell.x] = shots[i].result != BS_MISSED;
            bs_ship ship;
            if (bs_game_ship(game, viewer, seat, shots[i].ship, &ship) == GAMES_OK)
                mark_wreck(&on, shots[i], ship.length);
        }
    }
    return on.found;
}
