/* Observations and indexes. The indexes are the cells to shoot, row by row; then, in a match, the
 * first cells of a ship across, those of a ship down, and `clear`. */
#include "battleship/game.h"

#include "core/bits.h"
#include "core/learner.h"

/* The planes of bits come first, and a solo game has only the first two. */
enum { HITS, MISSES, FLEET, SHOTS_TAKEN, SINKINGS, AFLOAT, OWN_AFLOAT, TO_PLACE, MY_TURN };

/* The notes hold each seat's observation and legal shots, ready to be written out, so that a step
 * need not read the grids. The plan's marks say where these lie in one seat's notes. */
enum { PLANES, BYTES, UNSHOT, SEAT_SIZE };

static unsigned width_of(const games_plan *plan)
{
    return plan->parts[HITS].columns;
}

static unsigned area_of(const games_plan *plan)
{
    return plan->parts[MISSES].offset;
}

static uint8_t *notes_of(const games_row *row, int seat, int section)
{
    return (uint8_t *)row->notes + (size_t)seat * row->plan->marks[SEAT_SIZE] +
           row->plan->marks[section];
}

/* For a part after the planes of bits. */
static uint8_t *bytes_of(const games_row *row, int seat, int part)
{
    return notes_of(row, seat, BYTES) + row->plan->parts[part].offset -
           row->plan->parts[SINKINGS].offset;
}

static void plan(const games_state *state, games_plan *plan)
{
    const bs_game *game = (const bs_game *)state;
    int width = game->grids[0].width;
    int height = game->grids[0].height;
    bool is_match = state->players == 2;
    int longest = 0;
    for (int ship = 0; ship < game->ship_count; ship++)
        longest = game->lengths[ship] > longest ? game->lengths[ship] : longest;
    games_plan_add(plan, HITS, "hits", height, width, 1);
    games_plan_add(plan, MISSES, "misses", height, width, 1);
    if (is_match) {
        games_plan_add(plan, FLEET, "own_fleet", height, width, 1);
        games_plan_add(plan, SHOTS_TAKEN, "shots_taken", height, width, 1);
    }
    games_plan_add(plan, SINKINGS, "sinkings", height, width, longest);
    games_plan_add(plan, AFLOAT, "afloat", 0, game->ship_count, 1);
    if (is_match) {
        games_plan_add(plan, OWN_AFLOAT, "own_afloat", 0, game->ship_count, 1);
        games_plan_add(plan, TO_PLACE, "to_place", 0, game->ship_count, 1);
        games_plan_add(plan, MY_TURN, "my_turn", 0, 1, 1);
    }
    size_t area = bs_grid_area(&game->grids[0]);
    plan->index_count = is_match ? 3 * area + 1 : area;
    size_t bits = plan->parts[SINKINGS].offset;
    plan->marks[BYTES] = (uint16_t)((bits + 7) / 8);
    plan->marks[UNSHOT] = (uint16_t)(plan->marks[BYTES] + plan->size - bits);
    plan->marks[SEAT_SIZE] = (uint16_t)(plan->marks[UNSHOT] + GAMES_BIT_BYTES(area));
    plan->notes_size = (size_t)state->players * plan->marks[SEAT_SIZE];
    plan->is_dealt = !is_match;
}

enum { MOST_BYTES = BS_MAX_CELLS + 3 * BS_MAX_SHIPS + 1 };
_Static_assert(2 * (BS_MAX_CELLS / 2 + MOST_BYTES + GAMES_BIT_BYTES(BS_MAX_CELLS)) <=
                       GAMES_MAX_NOTES &&
                   4 * BS_MAX_CELLS + MOST_BYTES <= GAMES_MAX_OBSERVATION &&
                   3 * BS_MAX_CELLS + 1 <= GAMES_MAX_INDEXES,
               "The largest grid fits");

static unsigned place_of(const games_plan *plan, unsigned cell)
{
    return cell / BS_STRIDE * width_of(plan) + cell % BS_STRIDE;
}

static void add_to_plane(const games_row *row, int seat, int plane, unsigned place)
{
    games_bits_add(notes_of(row, seat, PLANES), (size_t)plane * area_of(row->plan) + place);
}

static void note_hit(const games_row *row, int seat, unsigned place, int shot)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    int sunk;
    if (bs_grid_answer(&game->grids[owner], shot, &sunk) != BS_SUNK)
        return;
    bytes_of(row, seat, SINKINGS)[place] = game->lengths[sunk];
    bytes_of(row, seat, AFLOAT)[sunk] = 0;
    if (owner != seat)
        bytes_of(row, owner, OWN_AFLOAT)[sunk] = 0;
}

/* `shot` is its place in the order of the grid. */
static inline void note_shot(const games_row *row, int seat, unsigned cell, int shot)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    unsigned place = place_of(row->plan, cell);
    bool missed = bs_cells_have(&game->grids[owner].water, cell);
    add_to_plane(row, seat, missed ? MISSES : HITS, place);
    if (owner != seat)
        add_to_plane(row, owner, SHOTS_TAKEN, place);
    if (!game->repeats)
        games_bits_remove(notes_of(row, seat, UNSHOT), place);
    if (!missed)
        note_hit(row, seat, place, shot);
}

static void note_ship(const games_row *row, int seat, int ship)
{
    bs_berth berth = ((const bs_game *)row->state)->grids[seat].ships[ship];
    for (int i = 0; i < berth.length; i++)
        add_to_plane(row, seat, FLEET, place_of(row->plan, bs_berth_cell(berth, i)));
    bytes_of(row, seat, TO_PLACE)[ship] = 0;
}

static void take_notes(const games_row *row)
{
    const bs_game *game = (const bs_game *)row->state;
    unsigned area = area_of(row->plan);
    memset(row->notes, 0, row->plan->notes_size);
    for (int seat = 0; seat < game->base.players; seat++) {
        memset(bytes_of(row, seat, AFLOAT), 1, row->plan->size - row->plan->parts[AFLOAT].offset);
        memset(notes_of(row, seat, UNSHOT), 0xff, area / 8);
        notes_of(row, seat, UNSHOT)[area / 8] = (uint8_t)bs_low_bits((int)(area % 8));
    }
    for (int seat = 0; seat < game->base.players; seat++) {
        const bs_grid *target = &game->grids[bs_target_of(game, seat)];
        for (int shot = 0; shot < target->shot_count; shot++)
            note_shot(row, seat, target->order[shot], shot);
        for (int ship = 0; game->base.players == 2 && ship < game->grids[seat].ship_count; ship++)
            note_ship(row, seat, ship);
    }
}

static void play(const games_plan *plan, games_state *state, void *notes, games_action action)
{
    bs_game *game = (bs_game *)state;
    games_row row = {plan, state, notes};
    int seat = (int)state->to_move;
    if (action < BS_ACTION_ACROSS) {
        const bs_grid *target = &game->grids[bs_target_of(game, seat)];
        if (bs_shoot(game, (unsigned)action))
            note_shot(&row, seat, (unsigned)action, target->shot_count - 1);
        return;
    }
    bs_apply(state, action, NULL);
    if (action == BS_ACTION_CLEAR)
        take_notes(&row);
    else
        note_ship(&row, seat, game->grids[seat].ship_count - 1);
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    const games_plan *plan = row->plan;
    size_t bits = plan->parts[SINKINGS].offset;
    plan->spread(notes_of(row, seat, PLANES), bits, out);
    memcpy(out + bits, notes_of(row, seat, BYTES), plan->size - bits);
    if (row->state->players == 2)
        out[plan->parts[MY_TURN].offset] = seat == row->state->to_move;
}

static games_action action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    (void)state;
    unsigned block = (unsigned)index < area_of(plan) ? 0 : (unsigned)index / area_of(plan);
    unsigned place = (unsigned)index - block * area_of(plan);
    return (games_action)(block * BS_ACTION_BLOCK +
                          bs_cell_at((int)(place % width_of(plan)), (int)(place / width_of(plan))));
}

static int32_t index_of(const games_plan *plan, const games_state *state, games_action action)
{
    (void)state;
    return (int32_t)((unsigned)action / BS_ACTION_BLOCK * area_of(plan) +
                     place_of(plan, (unsigned)action % BS_ACTION_BLOCK));
}

APART static void allow_placements(const games_row *row, uint8_t *legal)
{
    const bs_game *game = (const bs_game *)row->state;
    const bs_grid *grid = &game->grids[game->base.to_move];
    bs_cells spare;
    const bs_cells *room = bs_grid_room(grid, &spare);
    int length = bs_next_length(game);
    uint32_t any = 0;
    for (int orientation = BS_ACROSS; orientation <= BS_DOWN; orientation++) {
        for (int y = 0; y < grid->height; y++) {
            uint32_t starts = bs_cells_starts(room, y, length, orientation);
            games_bits_add_run(legal,
                               (size_t)index_of(row->plan, row->state,
                                                bs_placement_action(bs_cell_at(0, y), orientation)),
                               starts);
            any |= starts;
        }
    }
    if (any == 0)
        games_bits_add(legal, row->plan->index_count - 1);
}

static void allow(const games_row *row, uint8_t *legal)
{
    if (bs_is_placing((const bs_game *)row->state)) {
        allow_placements(row, legal);
        return;
    }
    const uint8_t *unshot = notes_of(row, row->state->to_move, UNSHOT);
    for (size_t byte = 0, area = area_of(row->plan); byte * 8 < area; byte += 8)
        games_store_word(legal + byte, games_load_word(unshot + byte));
}

static void prefetch(const games_row *row, int32_t index)
{
    const bs_game *game = (const bs_game *)row->state;
    unsigned cell = (unsigned)action_at(row->plan, row->state, index) % BS_ACTION_BLOCK;
    PREFETCH(game);
    for (int seat = 0; seat < 2; seat++) {
        const bs_grid *grid = &game->grids[seat];
        PREFETCH(grid);
        PREFETCH(&grid->water.rows[cell / BS_STRIDE]);
        PREFETCH(&grid->rank[cell]);
    }
}

const games_learner bs_learner = {.plan = plan,
                                  .take_notes = take_notes,
                                  .observe = observe,
                                  .allow = allow,
                                  .action_at = action_at,
                                  .index_of = index_of,
                                  .play = play,
                                  .prefetch = prefetch};
