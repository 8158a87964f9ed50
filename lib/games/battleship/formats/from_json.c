/* A game from its view. */
#include "games/battleship/formats/json.h"

#include "games/battleship/formats/names.h"
#include "games/battleship/formats/setup.h"
#include "games/battleship/resample.h"
#include "text/name.h"
#include "views/reading.h"

/* A forged view may have no fleet, so the search for one must end. This many rounds for each pair
 * of ships is several times what the hardest true views have taken. */
enum { ROUNDS_PER_PAIR = 300 };

static bs_coord read_cell(const bs_grid *grid, games_field object)
{
    return (bs_coord){games_field_int(games_field_at(object, "x"), 0, grid->width - 1),
                      games_field_int(games_field_at(object, "y"), 0, grid->height - 1)};
}

/* Fires them at the empty grid. */
static bs_answers read_shots(const bs_game *game, bs_grid *grid, games_field shots)
{
    bs_answers answers = {0};
    for (int ship = 0; ship < game->ship_count; ship++)
        answers.sunk_by[ship] = BS_AFLOAT;
    GAMES_FOR_ITEMS (shot, shots, 0, (int)bs_grid_area(grid)) {
        bs_coord cell = read_cell(grid, shot);
        int result =
            games_field_choice(games_field_at(shot, "result"), bs_result_names, BS_SUNK + 1);
        int sunk = games_field_index(games_field_at(shot, "ship"), game->ship_count);
        if (!games_field_require(shot,
                                 bs_grid_fire(grid, bs_cell_at(cell.x, cell.y)) &&
                                     (result == BS_SUNK) == (sunk != BS_NO_SHIP) &&
                                     (sunk == BS_NO_SHIP || answers.sunk_by[sunk] == BS_AFLOAT)))
            break;
        if (result != BS_MISSED)
            bs_cells_flip(&answers.hits, bs_cell_at(cell.x, cell.y));
        if (sunk != BS_NO_SHIP)
            answers.sunk_by[sunk] = grid->shot_count - 1;
    }
    return answers;
}

static void read_placement(bs_grid *grid, int length, games_field field)
{
    const char *const orientations[] = {
        [BS_ACROSS] = bs_orientation_name(BS_ACROSS), [BS_DOWN] = bs_orientation_name(BS_DOWN)};
    bs_position position = {length, read_cell(grid, field),
                            games_field_choice(games_field_at(field, "orientation"), orientations,
                                               COUNT_OF(orientations))};
    if (games_field_check(field, bs_grid_check_room(grid, position)))
        bs_grid_add(grid, bs_placement_at(bs_cell_at(position.first.x, position.first.y), length,
                                          position.orientation));
}

static void read_grid(bs_game *game, int seat, games_field field, games_rng *rng)
{
    bs_grid *grid = &game->grids[seat];
    games_field ships = games_field_at(field, "ships");
    games_field shots = games_field_at(field, "shots");
    bs_answers answers = read_shots(game, grid, shots);
    bool visible = games_field_bool(games_field_at(field, "visible"));
    int placed = 0;
    for (; placed < game->ship_count; placed++) {
        games_field ship = games_field_item(ships, placed);
        if (!games_field_bool(games_field_at(ship, "placed")))
            break;
        games_name name;
        if (game->base.players == 1 && !games_field_is_null(games_field_at(ship, "name")))
            games_name_set(grid->names[placed],
                           games_field_text(games_field_at(ship, "name"), name, sizeof name).text);
        if (visible)
            read_placement(grid, game->lengths[placed], games_field_at(ship, "position"));
    }
    bool may_lack_ships = game->base.players == 2 && grid->shot_count == 0;
    if (!games_field_require(ships, placed == game->ship_count || may_lack_ships) || visible)
        return;
    bs_placement fleet[BS_MAX_SHIPS];
    int64_t rounds = (int64_t)ROUNDS_PER_PAIR * placed * placed;
    if (games_field_require(shots, bs_find_fleet(game, seat, placed, &answers, rounds, rng, fleet)))
        for (int ship = 0; ship < placed; ship++)
            bs_grid_add(grid, fleet[ship]);
}

/* The grid has been shot at. */
static bool ends_with_a_hit(const bs_grid *grid)
{
    return !bs_cells_have(&grid->water, grid->order[grid->shot_count - 1]);
}

/* How many of a seat's shots passed the turn. */
static uint64_t turns_ended(const bs_game *game, int seat)
{
    const bs_grid *target = &game->grids[bs_target_of(game, seat)];
    uint64_t turns = game->shots[seat];
    for (int shot = 0; game->again && shot < target->shot_count; shot++)
        turns -= !bs_cells_have(&target->water, target->order[shot]);
    return turns;
}

/* With `again`, a seat waits only before its first shot, or after a miss or a repeat. */
static bool may_be_waiting(const bs_game *game, int seat)
{
    const bs_grid *target = &game->grids[bs_target_of(game, seat)];
    return !game->again || target->shot_count == 0 || !ends_with_a_hit(target) ||
           game->shots[seat] > target->shot_count;
}

static void read_shooting(bs_game *game, games_field fired)
{
    int players = game->base.players;
    bool has_shots_to_match = true;
    for (int seat = 0; seat < players; seat++) {
        uint64_t different = game->grids[bs_target_of(game, seat)].shot_count;
        has_shots_to_match &= game->repeats && different > 0 ? game->shots[seat] >= different
                                                             : game->shots[seat] == different;
    }
    uint64_t lead = players == 2 ? turns_ended(game, 0) - turns_ended(game, 1) : 0;
    if (!games_field_require(fired, has_shots_to_match && lead <= 1))
        return;
    int next = (int)lead;
    int waiting = bs_target_of(game, next);
    /* Only this fleet can have been sunk: with `again`, the winning shot does not end a turn. */
    int loser = game->again ? waiting : next;
    const bs_grid *beaten = &game->grids[loser];
    game->base.to_move = beaten->life > 0 ? next : GAMES_NOBODY;
    games_field_require(fired, (beaten->life > 0 || ends_with_a_hit(beaten)) &&
                                   (players == 1 || (game->grids[1 - loser].life > 0 &&
                                                     may_be_waiting(game, waiting))));
}

static void read_placing(bs_game *game, games_field view)
{
    bool first_is_done = game->grids[0].ship_count == game->ship_count;
    game->base.to_move = first_is_done;
    games_field_require(games_field_at(view, "grids"),
                        (first_is_done || game->grids[1].ship_count == 0) &&
                            game->grids[0].shot_count + game->shots[0] + game->shots[1] == 0);
    games_field_check(games_field_at(view, "spec"), bs_check_fleet(game));
}

games_status bs_read_json(games_state *state, int viewer, games_reader *in)
{
    const games_source *source = games_reading_of(in)->source;
    games_field view = games_reading_of(in)->view;
    (void)viewer;
    bs_game *game = (bs_game *)state;
    bs_options options = bs_options_from(source->settings);
    games_rng rng = games_rng_seed(source->seed, GAMES_RNG_RESAMPLE);
    games_field fired = games_field_at(view, "shots_fired");
    games_field moves = games_field_at(view, "moves");
    bs_game_init(game, &options);
    uint64_t least_moves = 0;
    for (int seat = 0; seat < state->players && games_fields_ok(view); seat++) {
        read_grid(game, seat, games_field_item(games_field_at(view, "grids"), seat), &rng);
        game->shots[seat] =
            (uint64_t)games_field_number(games_field_item(fired, seat), 0, GAMES_MOST_MOVES);
        least_moves += game->shots[seat] + (state->players == 2 ? game->grids[seat].ship_count : 0);
    }
    state->moves = (uint64_t)games_field_number(moves, 0, GAMES_MOST_MOVES);
    /* There are more moves only if a fleet was cleared. */
    if (!games_field_require(moves, state->players == 2 ? state->moves >= least_moves
                                                        : state->moves == least_moves))
        return view.all->status;
    if (bs_is_placing(game))
        read_placing(game, view);
    else
        read_shooting(game, fired);
    return view.all->status;
}
