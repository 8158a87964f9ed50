/* Indexes, and the step of a batch. The indexes are the cells to shoot, row by row; then, in a
 * match, the first cells of a ship across, those of a ship down, and `clear`. */
#include "games/battleship/ops.h"

#include "games/battleship/learn/notes.h"
#include "games/battleship/rules.h"

static inline void shoot(const games_row *row, bs_game *game, unsigned cell)
{
    int seat = game->base.to_move;
    if (bs_shoot(game, cell))
        note_shot(row, seat, cell);
}

static void play(const games_plan *plan, games_state *state, void *notes, games_action action)
{
    bs_game *game = (bs_game *)state;
    games_row row = {plan, state, notes};
    int seat = state->to_move;
    if (action < BS_ACTION_ACROSS) {
        shoot(&row, game, (unsigned)action);
        return;
    }
    bs_play(state, action);
    if (action == BS_ACTION_CLEAR)
        bs_take_notes(&row);
    else
        bs_note_ship(&row, seat, game->grids[seat].ship_count - 1);
}

static void rewind_match(games_state *state, const games_state *start)
{
    memcpy(state, start, offsetof(bs_game, grids));
    for (int seat = 0; seat < 2; seat++)
        bs_grid_copy_play(&((bs_game *)state)->grids[seat], &((const bs_game *)start)->grids[seat]);
}

static games_action action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    (void)state;
    unsigned block = 0;
    for (unsigned before = 1; before <= 3; before++)
        block += (unsigned)index >= before * area_of(plan);
    unsigned place = (unsigned)index - block * area_of(plan);
    return (games_action)(block * BS_ACTION_BLOCK + cell_of(plan, place));
}

static int32_t index_of(const games_plan *plan, const games_state *state, games_action action)
{
    (void)state;
    return (int32_t)((unsigned)action / BS_ACTION_BLOCK * area_of(plan) +
                     place_of(plan, (unsigned)action % BS_ACTION_BLOCK));
}

NOINLINE static void allow_placements(const games_row *row, uint8_t *legal)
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
    /* The count of shots is in the cache, and the second grid may not be. */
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
    int seat = game->base.to_move;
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
    /* The processor prefetches these by itself, but not across pages. */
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

const games_learner bs_learner = {.plan = bs_plan,
                                  .take_notes = bs_take_notes,
                                  .observe = observe,
                                  .allow = allow,
                                  .action_at = action_at,
                                  .index_of = index_of,
                                  .play = play,
                                  .rewind = rewind_match,
                                  .prefetch = prefetch_grid,
                                  .step_until_end = step_until_end};
