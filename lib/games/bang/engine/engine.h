/* The loop that runs pending tasks until some seat must choose. */
#ifndef LIB_GAMES_BANG_ENGINE_ENGINE_H
#define LIB_GAMES_BANG_ENGINE_ENGINE_H

#include "games/bang/table/game.h"

/* Runs up to the next question, and sets `log` back to NULL. */
void bang_run(bang_game *game);

/* bang_check_and_apply() without the check, for a move that is known to be legal. */
void bang_apply_legal(bang_game *game, games_action action);

/* For the table in ops.c. */
void bang_apply(games_state *state, games_action action, games_turn *with);
games_status bang_check_and_apply(games_state *state, games_action action);
double bang_score(const games_state *state, int seat);

#endif
