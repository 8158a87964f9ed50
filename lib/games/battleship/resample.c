/* Laying a hidden fleet out afresh, so that every shot would have had the same answer.
 * Ships are first laid over the hits, starting with the hit that the fewest ships could explain.
 * The ships left over then go where nobody has shot. That is quickest for most fleets, and one for
 * which it soon finds nothing goes to the local search of repair.c. */
#include "games/battleship/resample.h"

#include "games/battleship/layout/layout.h"
#include "games/battleship/layout/packing.h"
#include "games/battleship/layout/restarts.h"

#include <string.h>

/* The standard fleet has at most 34 ways to cover a cell, so the cap costs it nothing. */
enum { MAX_OPTIONS = 36, QUICK_STEPS = 600 };

/* How much a placement is favoured for each hit that it covers, against a random 0 to 255. */
enum { GREED = 32 };

/* What the attacker knows. The search reads nothing else. */
typedef struct clues {
    int count;
    bool apart;
    int sunk_by[BS_MAX_SHIPS];
    const uint16_t *order;
    const uint16_t *rank;
    int shot_count;
    bs_cells hits;
    bs_cells not_missed;
    bs_cells sinkings;
} clues;

typedef struct search {
    clues known;
    bs_placement ships[BS_MAX_SHIPS];
    uint8_t order[BS_MAX_SHIPS]; /* In which ships are tried. */
    bool capped; /* Some options were left out, so finding nothing proves nothing. */
    int steps;
    games_rng *rng;
} search;

typedef struct option {
    bs_placement placement;
    uint8_t ship;
    uint16_t priority;
} option;

static bs_answers answers_of(const bs_grid *grid)
{
    bs_answers answers = {0};
    for (int shot = 0; shot < grid->shot_count; shot++)
        if (!bs_cells_have(&grid->water, grid->order[shot]))
            bs_cells_flip(&answers.hits, grid->order[shot]);
    for (int ship = 0; ship < grid->ship_count; ship++)
        answers.sunk_by[ship] = bs_grid_sunk_by(grid, ship);
    return answers;
}

static void gather_clues(const bs_grid *grid, int count, const bs_answers *answers, clues *known)
{
    *known = (clues){.count = count,
                     .apart = grid->apart,
                     .order = grid->order,
                     .rank = grid->rank,
                     .shot_count = grid->shot_count,
                     .hits = answers->hits};
    for (int y = 0; y < grid->height; y++)
        known->not_missed.rows[y] = bs_low_bits(grid->width);
    for (int shot = 0; shot < grid->shot_count; shot++)
        if (!bs_cells_have(&known->hits, grid->order[shot]))
            bs_cells_flip(&known->not_missed, grid->order[shot]);
    for (int ship = 0; ship < count; ship++) {
        known->sunk_by[ship] = answers->sunk_by[ship];
        if (known->sunk_by[ship] != BS_AFLOAT)
            bs_cells_flip(&known->sinkings, grid->order[known->sunk_by[ship]]);
    }
}

/* Whether a ship in this placement would have sunk when it did, or not yet, and left the other
 * sinking shots to their own ships. Where ships lie apart, none may lie beside a hit, as no other
 * could then cover it. */
static bool agrees(const clues *known, int ship, bs_placement placement)
{
    int last = 0;
    for (int i = 0; i < placement.length; i++) {
        unsigned cell = bs_placement_cell(placement, i);
        if (bs_cells_have(&known->sinkings, cell) && known->rank[cell] != known->sunk_by[ship])
            return false;
        last = known->rank[cell] > last ? known->rank[cell] : last;
    }
    return (last < known->shot_count ? last : BS_AFLOAT) == known->sunk_by[ship] &&
           !(known->apart && bs_cells_touch(&known->hits, placement));
}

/* A sunk ship lies within its length of the shot that sank it, in a straight line. */
static bool could_reach(const clues *known, int ship, int length, bs_coord hit)
{
    if (known->sunk_by[ship] == BS_AFLOAT)
        return true;
    bs_coord end = bs_coord_of(known->order[known->sunk_by[ship]]);
    int distance = end.x - hit.x + end.y - hit.y;
    return (end.x == hit.x || end.y == hit.y) && distance < length && -distance < length;
}

/* How many cells of a set follow one another on each side of a cell, along one line. */
typedef struct span {
    int before;
    int after;
} span;

static span span_across(const bs_cells *set, bs_coord cell)
{
    uint32_t row = set->rows[cell.y];
    int x = cell.x;
    while (x > 0 && row >> (x - 1) & 1)
        x--;
    return (span){cell.x - x, games_lowest_bit(~(row >> (cell.x + 1)))};
}

static span span_down(const bs_cells *set, bs_coord cell)
{
    uint32_t column = (uint32_t)1 << cell.x;
    int top = cell.y;
    int bottom = cell.y;
    while (top > 0 && set->rows[top - 1] & column)
        top--;
    while (bottom + 1 < BS_MAX_SIDE && set->rows[bottom + 1] & column)
        bottom++;
    return (span){cell.y - top, bottom - cell.y};
}

/* Lists up to `limit` ways in which one of the ships `left` could cover a hit. */
static int list_options(const search *s, uint32_t left, const bs_cells *room, bs_coord hit,
                        option *out, int limit)
{
    const span spans[] = {[BS_ACROSS] = span_across(room, hit), [BS_DOWN] = span_down(room, hit)};
    int count = 0;
    uint32_t lengths_afloat = 0;
    for (int i = 0; i < s->known.count; i++) {
        int ship = s->order[i];
        int length = s->ships[ship].length;
        uint32_t twin = s->known.sunk_by[ship] == BS_AFLOAT ? (uint32_t)1 << length : 0;
        if (!(left >> ship & 1) || lengths_afloat & twin ||
            !could_reach(&s->known, ship, length, hit))
            continue;
        lengths_afloat |= twin;
        for (int down = 0; down < bs_orientations_of(length); down++) {
            /* Of the ship's cells, `back` come before the hit. */
            int least = length - 1 > spans[down].after ? length - 1 - spans[down].after : 0;
            for (int back = least; back < length && back <= spans[down].before; back++) {
                unsigned first = bs_cell_at(hit.x - (down ? 0 : back), hit.y - (down ? back : 0));
                bs_placement placement = bs_placement_at(first, length, down);
                if (!agrees(&s->known, ship, placement))
                    continue;
                out[count++] = (option){placement, (uint8_t)ship, 0};
                if (count == limit)
                    return count;
            }
        }
    }
    return count;
}

/* Finds the uncovered hit with the fewest options. False if every hit is covered. */
NOINLINE static bool find_hardest_hit(search *s, uint32_t left, const bs_cells *room,
                                      bs_coord *hardest)
{
    option options[MAX_OPTIONS];
    int fewest = MAX_OPTIONS + 1;
    for (int y = 0; y < BS_MAX_SIDE; y++) {
        uint32_t row = s->known.hits.rows[y] & room->rows[y];
        for (; row != 0 && fewest > 1; row &= row - 1) {
            bs_coord hit = {games_lowest_bit(row), y};
            int limit = fewest < MAX_OPTIONS ? fewest : MAX_OPTIONS;
            int count = list_options(s, left, room, hit, options, limit);
            s->steps--;
            if (count < fewest) {
                fewest = count;
                *hardest = hit;
            }
        }
    }
    return fewest <= MAX_OPTIONS;
}

static void shuffle_options(const search *s, option *options, int count)
{
    for (int i = 0; i < count; i++) {
        option next = options[i];
        next.priority = (uint16_t)games_rng_below(s->rng, 256);
        for (int k = 0; k < next.placement.length; k++)
            if (bs_cells_have(&s->known.hits, bs_placement_cell(next.placement, k)))
                next.priority += GREED;
        int place = i;
        for (; place > 0 && options[place - 1].priority < next.priority; place--)
            options[place] = options[place - 1];
        options[place] = next;
    }
}

/* With every hit covered, the ships `left` are unharmed and `room` has no cell that was shot. */
NOINLINE static bool hide_the_rest(search *s, uint32_t left, const bs_cells *room)
{
    bs_placement rest[BS_MAX_SHIPS];
    int count = 0;
    for (uint32_t ships = left; ships != 0; ships &= ships - 1)
        rest[count++] = s->ships[games_lowest_bit(ships)];
    if (bs_search_layout(room, s->known.apart, rest, count, s->rng, &s->steps) != GAMES_OK)
        return false;
    for (int i = 0; i < count; i++, left &= left - 1)
        s->ships[games_lowest_bit(left)] = rest[i];
    return true;
}

static bool cover_hits(search *s, uint32_t left, const bs_cells *room)
{
    bs_coord hit = {0, 0};
    if (!find_hardest_hit(s, left, room, &hit))
        return hide_the_rest(s, left, room);
    option options[MAX_OPTIONS];
    int count = list_options(s, left, room, hit, options, MAX_OPTIONS);
    s->capped |= count == MAX_OPTIONS;
    shuffle_options(s, options, count);
    for (int i = 0; i < count && s->steps > 0; i++) {
        bs_cells rest = *room;
        bs_take_room(&rest, options[i].placement, s->known.apart);
        s->ships[options[i].ship] = options[i].placement;
        if (cover_hits(s, left & ~((uint32_t)1 << options[i].ship), &rest))
            return true;
    }
    return false;
}

static bs_placements placements_that_agree(const clues *known, int ship, int length)
{
    bool afloat = known->sunk_by[ship] == BS_AFLOAT;
    bs_placements placements =
        bs_placements_within(afloat ? &known->not_missed : &known->hits, length);
    for (int orientation = BS_ACROSS; orientation <= BS_DOWN; orientation++) {
        bs_cells *starts = &placements.starts[orientation];
        for (int y = 0; y < BS_MAX_SIDE; y++) {
            for (uint32_t row = starts->rows[y]; row != 0; row &= row - 1) {
                unsigned first = bs_cell_at(games_lowest_bit(row), y);
                if (!agrees(known, ship, bs_placement_at(first, length, orientation)))
                    bs_cells_flip(starts, first);
            }
        }
    }
    return placements;
}

/* Ships of one length that are afloat have the same placements. */
static int first_twin(const search *s, int ship)
{
    int twin = 0;
    while (s->ships[twin].length != s->ships[ship].length ||
           s->known.sunk_by[twin] != s->known.sunk_by[ship])
        twin++;
    return twin;
}

static void pose_puzzle(const search *s, const bs_grid *grid, bs_puzzle *puzzle)
{
    *puzzle = (bs_puzzle){.width = grid->width,
                          .height = grid->height,
                          .apart = grid->apart,
                          .count = s->known.count,
                          .hits = s->known.hits};
    for (int ship = 0; ship < puzzle->count; ship++) {
        int twin = first_twin(s, ship);
        puzzle->placements[ship] =
            twin < ship ? puzzle->placements[twin]
                        : placements_that_agree(&s->known, ship, s->ships[ship].length);
    }
}

NOINLINE static bool repair_fleet(search *s, const bs_grid *grid, int64_t rounds)
{
    bs_puzzle puzzle;
    pose_puzzle(s, grid, &puzzle);
    return bs_repair_layout(&puzzle, s->ships, rounds, s->rng);
}

bool bs_find_fleet(const bs_game *game, int seat, int count, const bs_answers *answers,
                   int64_t rounds, games_rng *rng, bs_placement *ships)
{
    search s = {.steps = QUICK_STEPS, .rng = rng};
    gather_clues(&game->grids[seat], count, answers, &s.known);
    for (int ship = 0; ship < count; ship++)
        s.ships[ship].length = game->lengths[ship];
    bs_longest_first(s.ships, count, UINT8_MAX, rng, s.order);
    uint32_t all = (uint32_t)(((uint64_t)1 << count) - 1);
    bool found = cover_hits(&s, all, &s.known.not_missed);
    if (!found && (s.steps <= 0 || s.capped))
        found = repair_fleet(&s, &game->grids[seat], rounds);
    memcpy(ships, s.ships, sizeof s.ships);
    return found;
}

void bs_puzzle_of(const bs_game *game, int seat, bs_puzzle *puzzle, bs_placement *ships,
                  games_rng *rng)
{
    const bs_grid *grid = &game->grids[seat];
    bs_answers answers = answers_of(grid);
    bs_find_fleet(game, seat, grid->ship_count, &answers, BS_UNTIL_FOUND, rng, ships);
    search s = {0};
    gather_clues(grid, grid->ship_count, &answers, &s.known);
    memcpy(s.ships, ships, sizeof s.ships);
    pose_puzzle(&s, grid, puzzle);
}

games_status bs_resample(games_state *state, int viewer, games_rng *rng)
{
    bs_game *game = (bs_game *)state;
    for (int seat = 0; seat < state->players; seat++) {
        if (bs_sees_fleet(game, viewer, seat))
            continue;
        bs_grid *grid = &game->grids[seat];
        bs_answers answers = answers_of(grid);
        int placed = grid->ship_count;
        bs_placement fleet[BS_MAX_SHIPS];
        /* The true fleet is an answer, so the search need never give up. */
        bs_find_fleet(game, seat, placed, &answers, BS_UNTIL_FOUND, rng, fleet);
        bs_grid_clear(grid);
        for (int ship = 0; ship < placed; ship++)
            bs_grid_add(grid, fleet[ship]);
    }
    return GAMES_OK;
}
