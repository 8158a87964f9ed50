#include "games/battleship/rules.h"

size_t bs_max_legal(const games_state *state)
{
    size_t area = bs_grid_area(&((const bs_game *)state)->grids[0]);
    return state->players == 1 ? area : 2 * area;
}

NOINLINE static size_t list_placements(const bs_game *game, games_action *out, size_t capacity)
{
    const bs_grid *grid = &game->grids[game->base.to_move];
    bs_cells spare;
    const bs_cells *room = bs_grid_room(grid, &spare);
    int length = bs_next_length(game);
    size_t count = 0;
    for (int orientation = BS_ACROSS; orientation <= BS_DOWN; orientation++) {
        for (int y = 0; y < grid->height; y++) {
            games_action row = bs_placement_action(bs_cell_at(0, y), orientation);
            uint32_t starts = bs_cells_starts(room, y, length, orientation);
            for (; starts != 0; starts &= starts - 1)
                LIST_ADD(out, capacity, count, row + games_lowest_bit(starts));
        }
    }
    return count;
}

static size_t list_shots(const bs_game *game, games_action *out, size_t capacity)
{
    const bs_grid *target = &game->grids[bs_target_of(game, game->base.to_move)];
    size_t first = game->repeats ? 0 : target->shot_count;
    size_t count = bs_grid_area(target) - first;
    size_t written = count < capacity ? count : capacity;
    for (size_t i = 0; i < written; i++)
        out[i] = target->order[first + i];
    return count;
}

size_t bs_legal(const games_state *state, games_action *out, size_t capacity)
{
    const bs_game *game = (const bs_game *)state;
    if (!bs_is_placing(game))
        return list_shots(game, out, capacity);
    size_t count = list_placements(game, out, capacity);
    if (count == 0)
        LIST_ADD(out, capacity, count, BS_ACTION_CLEAR);
    return count;
}

size_t bs_all_legal(const games_state *state, games_action *out)
{
    return bs_legal(state, out, (size_t)state->rules->action_count);
}

static bool is_shot(games_action action)
{
    return action >= 0 && action < BS_CELL_LIMIT && action % BS_STRIDE < BS_MAX_SIDE;
}

static inline games_status check_shot(const bs_game *game, unsigned cell)
{
    const bs_grid *target = &game->grids[bs_target_of(game, game->base.to_move)];
    if (bs_is_placing(game))
        return GAMES_ERR_NOT_NOW;
    if (!bs_is_within(bs_coord_of(cell), target->width, target->height))
        return GAMES_ERR_OFF_BOARD;
    return bs_grid_was_shot(target, cell) && !game->repeats ? GAMES_ERR_ALREADY_SHOT : GAMES_OK;
}

static games_status check_placing(const bs_game *game, games_action action, bs_move *move)
{
    TRY(bs_move_from_action(action, move));
    if (!bs_is_placing(game))
        return move->verb == BS_PLACE && game->shots[0] > 0 ? GAMES_ERR_SHOOTING_BEGUN
                                                            : GAMES_ERR_NOT_NOW;
    if (move->verb == BS_CLEAR)
        return list_placements(game, NULL, 0) > 0 ? GAMES_ERR_SHIP_STILL_FITS : GAMES_OK;
    return bs_grid_check_room(&game->grids[game->base.to_move],
                              (bs_position){bs_next_length(game), move->cell, move->orientation});
}

games_status bs_check(const games_state *state, games_action action)
{
    const bs_game *game = (const bs_game *)state;
    bs_move move;
    return is_shot(action) ? check_shot(game, (unsigned)action)
                           : check_placing(game, action, &move);
}

static inline void add_ship(bs_game *game, bs_placement placement)
{
    bs_grid *grid = &game->grids[game->base.to_move];
    bs_grid_add(grid, placement);
    if (grid->ship_count == game->ship_count)
        game->base.to_move = 1 - game->base.to_move;
}

void bs_place(bs_game *game, bs_placement placement)
{
    game->base.moves++;
    add_ship(game, placement);
}

static void place_or_clear(bs_game *game, bs_move move)
{
    if (move.verb == BS_PLACE)
        add_ship(game, bs_placement_at(bs_cell_at(move.cell.x, move.cell.y), bs_next_length(game),
                                       move.orientation));
    else
        bs_grid_clear(&game->grids[game->base.to_move]);
}

NOINLINE static games_status play_placing(bs_game *game, games_action action)
{
    bs_move move;
    TRY(check_placing(game, action, &move));
    game->base.moves++;
    place_or_clear(game, move);
    return GAMES_OK;
}

/* The answer to the shot that a seat has just fired, which plain play never needs. */
NOINLINE static bs_result answer_to(const bs_game *game, int seat, bool fresh, int *sunk)
{
    const bs_grid *target = &game->grids[bs_target_of(game, seat)];
    *sunk = BS_NO_SHIP;
    return fresh ? bs_grid_answer(target, target->shot_count - 1, sunk) : BS_MISSED;
}

games_status bs_play_for_result(bs_game *game, games_action action, bs_result *result)
{
    if (!is_shot(action))
        return play_placing(game, action);
    TRY(check_shot(game, (unsigned)action));
    int seat = game->base.to_move;
    bool fresh = bs_shoot(game, (unsigned)action);
    if (result != NULL)
        *result = answer_to(game, seat, fresh, &(int){0});
    return GAMES_OK;
}

FLATTEN games_status bs_play(games_state *state, games_action action)
{
    return bs_play_for_result((bs_game *)state, action, NULL);
}

/* An event's `value` is the action, and its `detail` the ship that is placed or sunk. */
void bs_apply(games_state *state, games_action action, games_turn *with)
{
    static const int types[] = {
        [BS_MISSED] = BS_EVENT_MISS, [BS_HIT] = BS_EVENT_HIT, [BS_SUNK] = BS_EVENT_SUNK};
    bs_game *game = (bs_game *)state;
    int seat = state->to_move;
    with->move.detail = BS_NO_SHIP;
    if (is_shot(action)) {
        int sunk;
        bs_result answer = answer_to(game, seat, bs_fire(game, (unsigned)action), &sunk);
        games_log(with, (games_event){types[answer], seat, action, .detail = sunk});
        if (games_is_over(state))
            games_log(with, (games_event){BS_EVENT_WIN, seat, action, .detail = BS_NO_SHIP});
        return;
    }
    bs_move move;
    bs_move_from_action(action, &move);
    if (move.verb == BS_PLACE) {
        with->move.detail = game->grids[seat].ship_count;
        with->move.hidden_to = games_all_but(seat);
    }
    place_or_clear(game, move);
}

double bs_score(const games_state *state, int seat)
{
    return bs_game_winner((const bs_game *)state) == seat ? 1 : -1;
}
