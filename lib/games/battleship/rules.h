/* Which moves are legal, what they do, and how a game ends. */
#ifndef LIB_GAMES_BATTLESHIP_RULES_H
#define LIB_GAMES_BATTLESHIP_RULES_H

#include "games/battleship/game.h"
#include "games/battleship/moves.h"

/* Fires a legal shot for the seat to move, and gives the turn to whoever is next. False if the cell
 * was shot before. */
static inline bool bs_fire(bs_game *game, unsigned cell)
{
    int seat = game->base.to_move;
    int other = bs_target_of(game, seat);
    bs_grid *target = &game->grids[other];
    bool fresh = bs_grid_fire(target, cell);
    game->shots[seat]++;
    if (target->life == 0)
        game->base.to_move = GAMES_NOBODY;
    else if (!game->again || !fresh || bs_cells_have(&target->water, cell))
        game->base.to_move = other;
    return fresh;
}

/* The same, counted as a move. */
static inline bool bs_shoot(bs_game *game, unsigned cell)
{
    game->base.moves++;
    return bs_fire(game, cell);
}

/* Places the next ship of the seat to move, in a placement that is known to be free. */
void bs_place(bs_game *game, bs_placement placement);

/* bs_play(), which also sets `result` for a shot unless that is NULL. */
games_status bs_play_for_result(bs_game *game, games_action action, bs_result *result);

/* For the table in ops.c. */
size_t bs_max_legal(const games_state *state);
size_t bs_all_legal(const games_state *state, games_action *out);
size_t bs_legal(const games_state *state, games_action *out, size_t capacity);
games_status bs_check(const games_state *state, games_action action);
void bs_apply(games_state *state, games_action action, games_turn *with);
games_status bs_play(games_state *state, games_action action);
double bs_score(const games_state *state, int seat);
uint64_t bs_key(const games_state *state, int viewer);
size_t bs_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
