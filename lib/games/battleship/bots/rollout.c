/* It shoots the cell that the most placements cover. That is a weaker hunt than that of `hard`, but
 * it is told which ship each hit is on, and so needs about as many shots. */
#include "games/battleship/bots/rollout.h"

typedef struct rollout {
    const bs_view *view;
    const bs_placement *ships;
    int count;
    bs_cells unshot;
    int misses;
} rollout;

/* How many placements of the ships afloat cover each cell. */
typedef struct density {
    int16_t in_run[BS_MAX_SIDE + 1][BS_MAX_SIDE]; /* By the length of a run and the place in it. */
    int16_t lying[2][BS_CELL_LIMIT];              /* By orientation and cell. */
    uint32_t columns[BS_MAX_SIDE];                /* The cells not shot. */
} density;

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* True for a hit. */
static bool fire(rollout *play, unsigned cell)
{
    bs_cells_flip(&play->unshot, cell);
    bool hit = false;
    for (int ship = 0; ship < play->count; ship++)
        hit |= bs_placement_covers(play->ships[ship], cell);
    play->misses += !hit;
    return hit;
}

static void count_ship(density *map, int length, int longest_run)
{
    for (int run = length; run <= longest_run; run++) {
        int most = least(length, run - length + 1);
        for (int place = 0; place < run; place++)
            map->in_run[run][place] += (int16_t)least(most, least(place + 1, run - place));
    }
}

/* Rates the cells of one row or column, which are the bits of `open`. */
static void rate_line(density *map, int orientation, int line, uint32_t open)
{
    int16_t *cells = &map->lying[orientation][orientation == BS_DOWN ? line : line * BS_STRIDE];
    ptrdiff_t step = orientation == BS_DOWN ? BS_STRIDE : 1;
    while (open != 0) {
        int start = games_lowest_bit(open);
        int run = games_lowest_bit(~(open >> start));
        for (int place = 0; place < run; place++)
            cells[(start + place) * step] = map->in_run[run][place];
        open ^= bs_low_bits(run) << start;
    }
}

/* In two passes, since a compiler can give the first to vectors. */
static unsigned densest(const density *map, int height)
{
    int16_t peak = 0;
    int peak_row = 0;
    for (int y = 0; y < height; y++) {
        int16_t most = 0;
        for (int cell = y * BS_STRIDE; cell < (y + 1) * BS_STRIDE; cell++) {
            int16_t both = (int16_t)(map->lying[BS_ACROSS][cell] + map->lying[BS_DOWN][cell]);
            most = (int16_t)(both > most ? both : most);
        }
        peak_row = most > peak ? y : peak_row;
        peak = (int16_t)(most > peak ? most : peak);
    }
    unsigned cell = bs_cell_at(0, peak_row);
    while (map->lying[BS_ACROSS][cell] + map->lying[BS_DOWN][cell] != peak)
        cell++;
    return cell;
}

/* Shoots until it hits one of the ships `afloat`, which are all unharmed. */
static void hunt(rollout *play, uint32_t afloat)
{
    int width = play->view->width;
    int height = play->view->height;
    density map = {0};
    for (; afloat != 0; afloat &= afloat - 1)
        count_ship(&map, play->ships[games_lowest_bit(afloat)].length,
                   width > height ? width : height);
    for (int y = 0; y < height; y++) {
        rate_line(&map, BS_ACROSS, y, play->unshot.rows[y]);
        for (int x = 0; x < width; x++)
            map.columns[x] |= (play->unshot.rows[y] >> x & 1) << y;
    }
    for (int x = 0; x < width; x++)
        rate_line(&map, BS_DOWN, x, map.columns[x]);
    for (unsigned cell; !fire(play, cell = densest(&map, height));) {
        bs_coord at = bs_coord_of(cell);
        map.lying[BS_ACROSS][cell] = map.lying[BS_DOWN][cell] = 0;
        map.columns[at.x] ^= (uint32_t)1 << at.y;
        rate_line(&map, BS_ACROSS, at.y, play->unshot.rows[at.y]);
        rate_line(&map, BS_DOWN, at.x, map.columns[at.x]);
    }
}

/* The cells of a ship that have been hit, from its first. */
typedef struct wounds {
    int count;
    unsigned cells[BS_MAX_SIDE];
} wounds;

static void find_wounds(const rollout *play, bs_placement ship, wounds *found)
{
    found->count = 0;
    for (int i = 0; i < ship.length; i++)
        if (!bs_cells_have(&play->unshot, bs_placement_cell(ship, i)))
            found->cells[found->count++] = bs_placement_cell(ship, i);
}

static unsigned next_shot_at(const rollout *play, int length, const wounds *hit)
{
    bs_cells room = play->unshot;
    for (int i = 0; i < hit->count; i++)
        bs_cells_flip(&room, hit->cells[i]);
    bs_placement ways[BS_MAX_THROUGH];
    int count = bs_placements_through(&room, hit->cells[0], length, ways);
    uint8_t cover[2][BS_MAX_SIDE] = {{0}}; /* Along the row and the column of that hit. */
    unsigned best = 0;
    int most = 0;
    for (int way = 0; way < count; way++) {
        if (!bs_placement_covers(ways[way], hit->cells[hit->count - 1]))
            continue;
        int down = ways[way].orientation;
        for (int i = 0; i < length; i++) {
            unsigned cell = bs_placement_cell(ways[way], i);
            int covered = ++cover[down][down ? cell / BS_STRIDE : cell % BS_STRIDE];
            if (covered > most && bs_cells_have(&play->unshot, cell)) {
                most = covered;
                best = cell;
            }
        }
    }
    return best;
}

/* Sinks a ship if it has been hit, and tells whether it had. */
static bool finish(rollout *play, bs_placement ship)
{
    wounds hit;
    find_wounds(play, ship, &hit);
    if (hit.count == 0)
        return false;
    for (; hit.count < ship.length; find_wounds(play, ship, &hit))
        fire(play, next_shot_at(play, ship.length, &hit));
    if (play->view->apart)
        bs_cells_take_with_margin(&play->unshot, ship);
    return true;
}

int bs_rollout(const bs_view *view, const bs_placement *ships, int count)
{
    rollout play = {view, ships, count, view->unshot, 0};
    uint32_t afloat = (uint32_t)(((uint64_t)1 << count) - 1);
    while (afloat != 0) {
        uint32_t before = afloat;
        for (int ship = 0; ship < count; ship++)
            if (afloat >> ship & 1 && finish(&play, ships[ship]))
                afloat ^= (uint32_t)1 << ship;
        if (afloat == before)
            hunt(&play, afloat);
    }
    return play.misses;
}
