/* Observations and indexes. The indexes are the cells to shoot, row by row; then, in a match, the
 * first cells of a ship across, those of a ship down, and `clear`. */
#include "battleship/game.h"

#include "core/bits.h"
#include "core/learner.h"

/* The planes of bits come first, and a solo game has only the first two. */
enum { HITS, MISSES, FLEET, SHOTS_TAKEN, SINKINGS, AFLOAT, OWN_AFLOAT, TO_PLACE, MY_TURN };

/* The notes hold each seat's planes as one set of bits, so that a step need not read the grids.
 * They start with this. */
typedef struct notes {
    uint16_t planes[2]; /* Where each seat's set is in the notes. */
    uint16_t unshot[2]; /* Where the set of its legal shots is. */
    uint8_t width;
    uint8_t ship_count;
    uint16_t area;
    struct {
        uint16_t sunk_at; /* The cell plus one, or 0 for a ship afloat. */
        uint8_t length;
    } targets[][2]; /* By ship, then by the seat that shoots at it. */
} notes;

static size_t planes_size(const games_state *state, size_t area)
{
    return GAMES_BIT_BYTES((state->players == 2 ? SHOTS_TAKEN + 1 : MISSES + 1) * area);
}

static size_t head_size(const bs_game *game)
{
    return sizeof(notes) + game->ship_count * sizeof((notes *)NULL)->targets[0];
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
    plan->notes_size =
        head_size(game) + state->players * (planes_size(state, area) + GAMES_BIT_BYTES(area));
    plan->is_dealt = !is_match;
}

_Static_assert(sizeof(notes) + 8 * (size_t)BS_MAX_SHIPS +
                           2 * (size_t)(GAMES_BIT_BYTES(4 * BS_MAX_CELLS) +
                                        GAMES_BIT_BYTES(BS_MAX_CELLS)) <=
                       GAMES_MAX_NOTES &&
                   5 * BS_MAX_CELLS + 3 * BS_MAX_SHIPS + 1 <= GAMES_MAX_OBSERVATION &&
                   3 * BS_MAX_CELLS + 1 <= GAMES_MAX_INDEXES,
               "The largest grid fits");

static unsigned place_of(unsigned width, unsigned cell)
{
    return cell / BS_STRIDE * width + cell % BS_STRIDE;
}

static void add_to_plane(notes *kept, int seat, int plane, unsigned place)
{
    games_bits_add((uint8_t *)kept + kept->planes[seat], (size_t)plane * kept->area + place);
}

/* The shot at `index` in the order of a grid. */
static inline void note_shot(const bs_game *game, notes *kept, int seat, unsigned cell, int index)
{
    int owner = bs_target_of(game, seat);
    const bs_grid *grid = &game->grids[owner];
    unsigned place = place_of(kept->width, cell);
    bool missed = bs_cells_have(&grid->water, cell);
    add_to_plane(kept, seat, missed ? MISSES : HITS, place);
    if (owner != seat)
        add_to_plane(kept, owner, SHOTS_TAKEN, place);
    if (!game->repeats)
        games_bits_remove((uint8_t *)kept + kept->unshot[seat], place);
    int sunk = BS_NO_SHIP;
    if (!missed && bs_grid_answer(grid, index, &sunk) == BS_SUNK)
        kept->targets[sunk][seat].sunk_at = (uint16_t)(place + 1);
}

static void note_ship(notes *kept, int seat, bs_berth berth)
{
    for (int i = 0; i < berth.length; i++)
        add_to_plane(kept, seat, FLEET, place_of(kept->width, bs_berth_cell(berth, i)));
}

static void take_notes(const games_row *row)
{
    const bs_game *game = (const bs_game *)row->state;
    notes *kept = memset(row->notes, 0, row->plan->notes_size);
    kept->width = game->grids[0].width;
    kept->area = (uint16_t)bs_grid_area(&game->grids[0]);
    kept->ship_count = game->ship_count;
    size_t next = head_size(game);
    for (int seat = 0; seat < game->base.players; seat++) {
        kept->planes[seat] = (uint16_t)next;
        kept->unshot[seat] = (uint16_t)(next += planes_size(row->state, kept->area));
        memset((uint8_t *)kept + next, 0xff, kept->area / 8U);
        ((uint8_t *)kept)[next + kept->area / 8U] = (uint8_t)bs_low_bits(kept->area % 8);
        next += GAMES_BIT_BYTES(kept->area);
    }
    for (int seat = 0; seat < game->base.players; seat++) {
        const bs_grid *target = &game->grids[bs_target_of(game, seat)];
        for (int ship = 0; ship < game->ship_count; ship++)
            kept->targets[ship][seat].length = game->lengths[ship];
        for (int shot = 0; shot < target->shot_count; shot++)
            note_shot(game, kept, seat, target->order[shot], shot);
        for (int ship = 0; game->base.players == 2 && ship < game->grids[seat].ship_count; ship++)
            note_ship(kept, seat, game->grids[seat].ships[ship]);
    }
}

static void play(const games_plan *plan, games_state *state, void *kept, games_action action)
{
    bs_game *game = (bs_game *)state;
    int seat = (int)state->to_move;
    const bs_grid *own = &game->grids[seat];
    const bs_grid *target = &game->grids[bs_target_of(game, seat)];
    int shots_before = target->shot_count;
    bs_apply(state, action, NULL);
    if (target->shot_count > shots_before)
        note_shot(game, kept, seat, (unsigned)action, shots_before);
    else if (action == BS_ACTION_CLEAR)
        take_notes(&(games_row){plan, state, kept});
    else if (action >= BS_ACTION_ACROSS)
        note_ship(kept, seat, own->ships[own->ship_count - 1]);
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    const bs_game *game = (const bs_game *)row->state;
    const notes *kept = row->notes;
    const games_part *parts = row->plan->parts;
    uint8_t *sinkings = out + parts[SINKINGS].offset;
    uint8_t *afloat = out + parts[AFLOAT].offset;
    int ships = kept->ship_count;
    games_spread_bits((const uint8_t *)kept + kept->planes[seat], parts[SINKINGS].offset, out);
    memset(sinkings, 0, kept->area);
    for (int ship = 0; ship < ships; ship++) {
        /* A ship afloat writes on its own flag, which is then set, so that nothing branches. */
        unsigned sunk_at = kept->targets[ship][seat].sunk_at;
        *(sunk_at > 0 ? &sinkings[sunk_at - 1] : &afloat[ship]) = kept->targets[ship][seat].length;
        afloat[ship] = sunk_at == 0;
    }
    if (game->base.players == 1)
        return;
    uint8_t *own_afloat = out + parts[OWN_AFLOAT].offset;
    uint8_t *to_place = out + parts[TO_PLACE].offset;
    int placed = game->grids[seat].ship_count;
    for (int ship = 0; ship < ships; ship++) {
        own_afloat[ship] = kept->targets[ship][1 - seat].sunk_at == 0;
        to_place[ship] = ship >= placed;
    }
    out[parts[MY_TURN].offset] = seat == game->base.to_move;
}

static games_action action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    unsigned width = plan->parts[HITS].columns;
    unsigned area = plan->parts[MISSES].offset;
    unsigned block = (unsigned)index < area ? 0 : (unsigned)index / area;
    unsigned place = (unsigned)index - block * area;
    (void)state;
    return (games_action)(block * BS_ACTION_BLOCK +
                          bs_cell_at((int)(place % width), (int)(place / width)));
}

static int32_t index_of(const games_plan *plan, const games_state *state, games_action action)
{
    (void)state;
    return action / BS_ACTION_BLOCK * plan->parts[MISSES].offset +
           (int32_t)place_of(plan->parts[HITS].columns, (unsigned)action % BS_ACTION_BLOCK);
}

static void allow(const games_row *row, uint8_t *legal)
{
    const notes *kept = row->notes;
    if (!bs_is_placing((const bs_game *)row->state)) {
        memcpy(legal, (const uint8_t *)kept + kept->unshot[row->state->to_move],
               GAMES_BIT_BYTES(kept->area));
        return;
    }
    games_action moves[2 * BS_MAX_CELLS];
    for (size_t i = bs_legal(row->state, moves, COUNT_OF(moves)); i > 0; i--)
        games_bits_add(legal, (size_t)index_of(row->plan, row->state, moves[i - 1]));
}

const games_learner bs_learner = {.plan = plan,
                                  .take_notes = take_notes,
                                  .observe = observe,
                                  .allow = allow,
                                  .action_at = action_at,
                                  .index_of = index_of,
                                  .play = play};
