/* The bang_game handle: its life and its moves. */
#include "games/bang/engine/check.h"
#include "games/bang/engine/engine.h"
#include "games/bang/engine/legal.h"
#include "games/bang/setup/start.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

bang_game *bang_game_new(int players, uint64_t seed, games_error *error)
{
    bang_setup setup;
    if (bang_setup_init(&setup, players, error) != GAMES_OK)
        return NULL;
    return bang_game_new_from_setup(&setup, seed, error);
}

bang_game *bang_game_new_from_setup(const bang_setup *setup, uint64_t seed, games_error *error)
{
    if (setup == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    bang_game game;
    memset(&game, 0, sizeof game);
    return games_keep(bang_begin(&game, setup, seed, NULL, error), &game, sizeof game, error);
}

bang_game *bang_game_clone(const bang_game *game, games_error *error)
{
    return games_duplicate(game, sizeof *game, error);
}

void bang_game_free(bang_game *game)
{
    free(game);
}

size_t bang_game_legal(const bang_game *game, int viewer, bang_move *out, size_t capacity)
{
    if (game == NULL || games_is_over(&game->base) ||
        (viewer != game->base.to_move && viewer != GAMES_EVERYTHING))
        return 0;
    games_legal_list legal;
    bang_list_legal(game, &legal);
    for (size_t i = 0; out != NULL && i < legal.count && i < capacity; i++)
        bang_move_from_action(games_legal_at(&legal, i), &out[i]);
    return legal.count;
}

games_status bang_game_check(const bang_game *game, bang_move move)
{
    TRY(games_check_ongoing(bang_game_as_const_state(game)));
    return bang_check(&game->base, bang_move_to_action(move));
}

games_status bang_game_apply(bang_game *game, bang_move move)
{
    TRY(bang_game_check(game, move));
    bang_apply_legal(game, bang_move_to_action(move));
    return GAMES_OK;
}

bang_game *bang_game_after(const bang_game *game, bang_move move, games_error *error)
{
    if (games_report(error, bang_game_check(game, move)) != GAMES_OK)
        return NULL;
    bang_game *next = bang_game_clone(game, error);
    bang_game_apply(next, move);
    return next;
}

games_state *bang_game_as_state(bang_game *game)
{
    return game != NULL ? &game->base : NULL;
}

const games_state *bang_game_as_const_state(const bang_game *game)
{
    return game != NULL ? &game->base : NULL;
}

bang_game *bang_game_from_state(games_state *state)
{
    return games_is(state, &bang_rules) ? (bang_game *)state : NULL;
}

const bang_game *bang_game_from_const_state(const games_state *state)
{
    return games_is(state, &bang_rules) ? (const bang_game *)state : NULL;
}
