/* Observations and indexes. The indexes are the cells to shoot, row by row; then, in a match, the
 * first cells of a ship across, those of a ship down, and `clear`. */
#include "battleship/game.h"

#include "core/bits.h"
#include "core/learner.h"

/* The planes of bits come first, and a solo game has only the first two. */
enum { HITS, MISSES, FLEET, SHOTS_TAKEN, SINKINGS, AFLOAT, OWN_AFLOAT, TO_PLACE, MY_TURN };

/* The notes hold each seat's observation and legal shots, ready to be written out, and its hits on
 * each ship, so that a step reads little of the grids. The plan's marks say where these lie in one
 * seat's notes. */
enum { PLANES, BYTES, WOUNDS, UNSHOT, SEAT_SIZE, ROWS_PER_PLACE };

/* The last mark is 1 / width, in these units and rounded up, which saves dividing. */
enum { WHOLE_ROW = 1 << 15 };
_Static_assert(BS_MAX_CELLS < WHOLE_ROW / BS_MAX_SIDE, "The rounding never adds up to a row");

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
    plan->marks[BYTES] = (uint16_t)((bits + 63) / 64 * 8);
    plan->marks[WOUNDS] = (uint16_t)(plan->marks[BYTES] + plan->size - bits);
    plan->marks[UNSHOT] = (uint16_t)(plan->marks[WOUNDS] + game->ship_count);
    plan->marks[SEAT_SIZE] = (uint16_t)(plan->marks[UNSHOT] + GAMES_BIT_BYTES(area));
    plan->marks[ROWS_PER_PLACE] = (uint16_t)((WHOLE_ROW + width - 1) / width);
    plan->notes_size = (size_t)state->players * plan->marks[SEAT_SIZE];
    plan->is_dealt = !is_match;
}

enum { MOST_BYTES = BS_MAX_CELLS + 3 * BS_MAX_SHIPS + 1 };
_Static_assert(2 * (GAMES_BIT_BYTES(4 * BS_MAX_CELLS) + MOST_BYTES + BS_MAX_SHIPS +
                    GAMES_BIT_BYTES(BS_MAX_CELLS)) <=
                       GAMES_MAX_NOTES &&
                   4 * BS_MAX_CELLS + MOST_BYTES <= GAMES_MAX_OBSERVATION &&
                   3 * BS_MAX_CELLS + 1 <= GAMES_MAX_INDEXES,
               "The largest grid fits");

static unsigned place_of(const games_plan *plan, unsigned cell)
{
    return cell / BS_STRIDE * width_of(plan) + cell % BS_STRIDE;
}

static unsigned cell_of(const games_plan *plan, unsigned place)
{
    unsigned y = place * plan->marks[ROWS_PER_PLACE] / WHOLE_ROW;
    return place + y * (BS_STRIDE - width_of(plan));
}

static void add_to_plane(const games_row *row, int seat, int plane, unsigned place)
{
    games_bits_flip(notes_of(row, seat, PLANES), (size_t)plane * area_of(row->plan) + place);
}

APART static void note_hit(const games_row *row, int seat, unsigned cell)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    int ship = bs_grid_ship_at(&game->grids[owner], bs_coord_of(cell));
    if (++notes_of(row, seat, WOUNDS)[ship] < game->lengths[ship])
        return;
    bytes_of(row, seat, SINKINGS)[place_of(row->plan, cell)] = game->lengths[ship];
    bytes_of(row, seat, AFLOAT)[ship] = 0;
    if (owner != seat)
        bytes_of(row, owner, OWN_AFLOAT)[ship] = 0;
}

static inline void note_shot(const games_row *row, int seat, unsigned cell)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    unsigned place = place_of(row->plan, cell);
    bool missed = bs_cells_have(&game->grids[owner].water, cell);
    add_to_plane(row, seat, missed ? MISSES : HITS, place);
    if (owner != seat)
        add_to_plane(row, owner, SHOTS_TAKEN, place);
    if (!game->repeats)
        games_bits_flip(notes_of(row, seat, UNSHOT), place);
    if (!missed)
        note_hit(row, seat, cell);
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
            note_shot(row, seat, target->order[shot]);
        for (int ship = 0; game->base.players == 2 && ship < game->grids[seat].ship_count; ship++)
            note_ship(row, seat, ship);
    }
}

static inline void shoot(const games_row *row, bs_game *game, unsigned cell)
{
    int seat = (int)game->base.to_move;
    if (bs_shoot(game, cell))
        note_shot(row, seat, cell);
}

static void play(const games_plan *plan, games_state *state, void *notes, games_action action)
{
    bs_game *game = (bs_game *)state;
    games_row row = {plan, state, notes};
    int seat = (int)state->to_move;
    if (action < BS_ACTION_ACROSS) {
        shoot(&row, game, (unsigned)action);
        return;
    }
    bs_apply(state, action, NULL);
    if (action == BS_ACTION_CLEAR)
        take_notes(&row);
    else
        note_ship(&row, seat, game->grids[seat].ship_count - 1);
}

static void rewind_match(games_state *state, const games_state *start)
{
    memcpy(state, start, offsetof(bs_game, grids));
    for (int seat = 0; seat < 2; seat++)
        bs_grid_copy_play(&((bs_game *)state)->grids[seat], &((const bs_game *)start)->grids[seat]);
}

static inline void observe(const games_row *row, int seat, uint8_t *out)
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
    unsigned block = (unsigned)index / area_of(plan);
    unsigned place = (unsigned)index - block * area_of(plan);
    return (games_action)(block * BS_ACTION_BLOCK + cell_of(plan, place));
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
        bs_cells starts = bs_cells_all_starts(room, length, orientation);
        size_t first = (size_t)index_of(row->plan, row->state, bs_placement_action(0, orientation));
        for (size_t y = 0, width = grid->width, height = grid->height; y < height; y++) {
            games_bits_add_run(legal, first + y * width, starts.rows[y]);
            any |= starts.rows[y];
        }
    }
    if (any == 0)
        games_bits_add(legal, row->plan->index_count - 1);
}

static inline void allow(const games_row *row, uint8_t *legal)
{
    const bs_game *game = (const bs_game *)row->state;
    /* The count of shots is at hand, and the second grid is not. */
    if (game->shots[0] == 0 && bs_is_placing(game)) {
        allow_placements(row, legal);
        return;
    }
    const uint8_t *unshot = notes_of(row, row->state->to_move, UNSHOT);
    for (size_t byte = 0, area = area_of(row->plan); byte * 8 < area; byte += 8)
        games_store_word(legal + byte, games_load_word(unshot + byte));
}

static bool is_shot(const games_plan *plan, int32_t index)
{
    return (unsigned)index < area_of(plan);
}

static PREFETCHER void prefetch_grid(const games_row *row, int32_t index)
{
    const bs_game *game = (const bs_game *)row->state;
    int seat = (int)game->base.to_move;
    if (!is_shot(row->plan, index)) {
        PREFETCH(&game->grids[seat]);
        PREFETCH(&game->grids[seat].water);
        PREFETCH(&game->grids[1]);
        return;
    }
    const bs_grid *grid = &game->grids[bs_target_of(game, seat)];
    unsigned cell = cell_of(row->plan, (unsigned)index);
    PREFETCH(grid);
    PREFETCH(&grid->water.rows[cell / BS_STRIDE]);
    PREFETCH(&grid->rank[cell]);
    if (!game->repeats)
        PREFETCH(&grid->order[game->shots[seat]]);
}

/* The two far ends of the swap in bs_grid_strike(). */
static PREFETCHER void prefetch_swap(const games_row *row, int32_t index)
{
    const bs_game *game = (const bs_game *)row->state;
    if (!is_shot(row->plan, index))
        return;
    const bs_grid *grid = &game->grids[bs_target_of(game, game->base.to_move)];
    PREFETCH(&grid->order[grid->rank[cell_of(row->plan, (unsigned)index)]]);
    PREFETCH(&grid->rank[grid->order[grid->shot_count]]);
}

/* A shot reads three things, each of which says where the next one is. So they are loaded in three
 * stages, as the game's turn comes nearer. */
static PREFETCHER void look_ahead(const games_rows *rows, size_t i, const int32_t *indexes,
                                  const games_outputs *out)
{
    enum { SOON = 4, LATER = 8, LAST = 12 };
    const games_plan *plan = rows->plan;
    const bs_game *games = (const bs_game *)rows->states;
    if (i + LAST >= rows->count)
        return;
    PREFETCH(&games[i + LAST]);
    PREFETCH(games[i + LAST].lengths);
    prefetch_grid(&(games_row){plan, &games[i + LATER].base, NULL}, indexes[i + LATER]);
    prefetch_swap(&(games_row){plan, &games[i + SOON].base, NULL}, indexes[i + SOON]);
    /* The processor follows these by itself, but not into a new page. */
    PREFETCH(rows->notes + (i + SOON) * plan->notes_size);
    PREFETCH(out->observations + (i + SOON) * plan->size);
    PREFETCH(out->masks + (i + SOON) * plan->index_count);
}

static size_t step_until_end(games_rows rows, size_t first, const int32_t *indexes,
                             games_outputs out)
{
    const games_plan *plan = rows.plan;
    size_t legal_size = GAMES_BIT_BYTES(plan->index_count);
    for (size_t i = first; i < rows.count; i++) {
        bs_game *game = (bs_game *)rows.states + i;
        games_row row = {plan, &game->base, rows.notes + i * plan->notes_size};
        uint8_t *legal = rows.legal + i * legal_size;
        look_ahead(&rows, i, indexes, &out);
        if (is_shot(plan, indexes[i])) {
            /* Only shots can follow, and `allow` writes over the old ones. */
            shoot(&row, game, cell_of(plan, (unsigned)indexes[i]));
        } else {
            play(plan, &game->base, row.notes, action_at(plan, row.state, indexes[i]));
            memset(legal, 0, legal_size);
        }
        if (games_has_ended(row.state))
            return i;
        allow(&row, legal);
        out.seats[i] = row.state->to_move;
        observe(&row, row.state->to_move, out.observations + i * plan->size);
        plan->spread(legal, plan->index_count, out.masks + i * plan->index_count);
    }
    return rows.count;
}

const games_learner bs_learner = {.plan = plan,
                                  .take_notes = take_notes,
                                  .observe = observe,
                                  .allow = allow,
                                  .action_at = action_at,
                                  .index_of = index_of,
                                  .play = play,
                                  .rewind = rewind_match,
                                  .prefetch = prefetch_grid,
                                  .step_until_end = step_until_end};
