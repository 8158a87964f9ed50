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

static void log_event(games_events *events, bs_event_type type, int seat, games_action action,
                      int ship)
{
    bool secret = action >= BS_ACTION_ACROSS && action < BS_ACTION_CLEAR;
    games_events_add(
        events, (games_event){.game = GAMES_BATTLESHIP,
                              .type = (uint8_t)type,
                              .seat = (int8_t)seat,
                              .hidden_to = secret ? games_hidden_but_to(seat, GAMES_NOBODY) : 0,
                              .value = action,
                              .detail = ship});
}

void bs_place(bs_game *game, bs_placement placement)
{
    bs_grid *grid = &game->grids[game->base.to_move];
    bs_grid_add(grid, placement);
    game->base.moves++;
    if (grid->ship_count == game->ship_count)
        game->base.to_move = (int8_t)(1 - game->base.to_move);
}

NOINLINE static games_status play_placing(bs_game *game, games_action action, games_events *events)
{
    bs_move move;
    TRY(check_placing(game, action, &move));
    int seat = (int)game->base.to_move;
    bs_grid *grid = &game->grids[seat];
    log_event(events, BS_EVENT_MOVE, seat, action,
              move.verb == BS_PLACE ? grid->ship_count : BS_NO_SHIP);
    if (move.verb == BS_PLACE) {
        unsigned first = bs_cell_at(move.cell.x, move.cell.y);
        bs_place(game, bs_placement_at(first, bs_next_length(game), move.orientation));
    } else {
        bs_grid_clear(grid);
        game->base.moves++;
    }
    return GAMES_OK;
}

/* Works out a shot's answer, which plain play never needs. */
NOINLINE static void report_shot(const bs_game *game, int seat, games_action action, bool fresh,
                                 bs_result *result, games_events *events)
{
    static const bs_event_type types[] = {
        [BS_MISSED] = BS_EVENT_MISS, [BS_HIT] = BS_EVENT_HIT, [BS_SUNK] = BS_EVENT_SUNK};
    const bs_grid *target = &game->grids[bs_target_of(game, seat)];
    int sunk = BS_NO_SHIP;
    bs_result answer = fresh ? bs_grid_answer(target, target->shot_count - 1, &sunk) : BS_MISSED;
    if (result != NULL)
        *result = answer;
    log_event(events, BS_EVENT_MOVE, seat, action, BS_NO_SHIP);
    log_event(events, types[answer], seat, action, sunk);
    if (games_is_over(&game->base))
        log_event(events, BS_EVENT_WIN, seat, action, BS_NO_SHIP);
}

games_status bs_play(bs_game *game, games_action action, bs_result *result, games_events *events)
{
    if (!is_shot(action))
        return play_placing(game, action, events);
    TRY(check_shot(game, (unsigned)action));
    int seat = (int)game->base.to_move;
    bool fresh = bs_shoot(game, (unsigned)action);
    if (result != NULL || events != NULL)
        report_shot(game, seat, action, fresh, result, events);
    return GAMES_OK;
}

games_status bs_apply(games_state *state, games_action action, games_events *events)
{
    return bs_play((bs_game *)state, action, NULL, events);
}

double bs_score(const games_state *state, int seat)
{
    return bs_game_winner((const bs_game *)state) == seat ? 1 : -1;
}
