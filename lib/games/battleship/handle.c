/* The bs_game handle: creating and freeing it, and its moves. */
#include "games/battleship/rules.h"

#include "games/battleship/layout/layout.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

static games_status start_solo(bs_game *game, const bs_grid *grid, bool repeats)
{
    if (grid == NULL)
        return GAMES_ERR_ARGUMENT;
    if (grid->ship_count == 0)
        return GAMES_ERR_NO_SHIPS;
    if (grid->shot_count > 0)
        return GAMES_ERR_SHOOTING_BEGUN;
    bs_options options = {.players = 1,
                          .width = grid->width,
                          .height = grid->height,
                          .ship_count = grid->ship_count,
                          .repeats = repeats,
                          .apart = grid->apart};
    for (int ship = 0; ship < grid->ship_count; ship++)
        options.lengths[ship] = grid->ships[ship].length;
    bs_game_init(game, &options);
    for (int ship = 0; ship < grid->ship_count; ship++)
        TRY(bs_game_put(game, grid->names[ship], bs_position_of(grid->ships[ship])));
    return GAMES_OK;
}

bs_game *bs_game_new_solo(const bs_grid *grid, bool repeats, games_error *error)
{
    bs_game game;
    memset(&game, 0, sizeof game);
    games_status status = games_report(error, start_solo(&game, grid, repeats));
    return games_keep(status, &game, sizeof game, error);
}

static games_status start_match(bs_game *game, bs_options options, const int *lengths, size_t count)
{
    bs_placement checked[BS_MAX_SHIPS];
    TRY(bs_read_lengths(lengths, count, 0, checked));
    if (lengths != NULL) {
        if (count == 0)
            return GAMES_ERR_NO_SHIPS;
        memcpy(options.lengths, lengths, count * sizeof *lengths);
        options.ship_count = (int)count;
    }
    bs_game_init(game, &options);
    return bs_check_fleet(game);
}

bs_game *bs_game_new_match(int width, int height, const int *lengths, size_t count, bool repeats,
                           games_error *error)
{
    if (bs_check_size(width, height, error) != GAMES_OK)
        return NULL;
    bs_options options = bs_default_options();
    options.width = width;
    options.height = height;
    options.repeats = repeats;
    bs_game game;
    memset(&game, 0, sizeof game);
    games_status status = games_report(error, start_match(&game, options, lengths, count));
    return games_keep(status, &game, sizeof game, error);
}

bs_game *bs_game_clone(const bs_game *game, games_error *error)
{
    return games_duplicate(game, sizeof *game, error);
}

void bs_game_free(bs_game *game)
{
    free(game);
}

games_status bs_game_check(const bs_game *game, bs_move move)
{
    TRY(games_check_ongoing(bs_game_as_const_state(game)));
    games_action action = bs_move_to_action(move);
    if (action != GAMES_NO_ACTION)
        return bs_check(&game->base, action);
    move.cell = (bs_coord){0, 0};
    bool only_the_cell_is_wrong = bs_move_to_action(move) != GAMES_NO_ACTION;
    return only_the_cell_is_wrong ? GAMES_ERR_OFF_BOARD : GAMES_ERR_NOT_A_MOVE;
}

games_status bs_game_apply(bs_game *game, bs_move move, bs_result *result)
{
    TRY(bs_game_check(game, move));
    return bs_play_for_result(game, bs_move_to_action(move), result);
}

bs_game *bs_game_after(const bs_game *game, bs_move move, bs_result *result, games_error *error)
{
    if (games_report(error, bs_game_check(game, move)) != GAMES_OK)
        return NULL;
    bs_game *next = bs_game_clone(game, error);
    bs_game_apply(next, move, result);
    return next;
}

static games_status draw_placements(const bs_game *game, uint64_t seed, bs_placement *ships,
                                    int *count)
{
    TRY(games_check_ongoing(bs_game_as_const_state(game)));
    if (!bs_is_placing(game))
        return GAMES_ERR_NOT_NOW;
    const bs_grid *grid = &game->grids[game->base.to_move];
    *count = bs_ships_to_place(game, grid, ships);
    return bs_random_layout(grid, ships, *count, seed);
}

size_t bs_game_random_placements(const bs_game *game, uint64_t seed, bs_move *out, size_t capacity,
                                 games_error *error)
{
    bs_placement ships[BS_MAX_SHIPS];
    int count = 0;
    if (games_report(error, draw_placements(game, seed, ships, &count)) != GAMES_OK)
        return 0;
    size_t listed = 0;
    for (int i = 0; i < count; i++) {
        bs_position position = bs_position_of(ships[i]);
        LIST_ADD(out, capacity, listed,
                 ((bs_move){BS_PLACE, position.first, position.orientation}));
    }
    return listed;
}

games_state *bs_game_as_state(bs_game *game)
{
    return (games_state *)game;
}

const games_state *bs_game_as_const_state(const bs_game *game)
{
    return (const games_state *)game;
}

bs_game *bs_game_from_state(games_state *state)
{
    return games_is(state, &bs_rules) ? (bs_game *)state : NULL;
}

const bs_game *bs_game_from_const_state(const games_state *state)
{
    return games_is(state, &bs_rules) ? (const bs_game *)state : NULL;
}
