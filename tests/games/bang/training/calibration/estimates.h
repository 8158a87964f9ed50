/* What playouts say of the moves of a game, before any correction. */
#ifndef TESTS_GAMES_BANG_TRAINING_CALIBRATION_ESTIMATES_H
#define TESTS_GAMES_BANG_TRAINING_CALIBRATION_ESTIMATES_H

#include "bot_games.h"
#include "games/bang/bots/advice/calibration.h"

/* Moves that are close together teach the same thing. */
enum { MOVES_PER_ESTIMATE = 12 };

typedef struct estimates {
    int first_move;
    int count;
    bang_estimate list[MOVE_CAP / MOVES_PER_ESTIMATE + 1]; /* Each for the seat that moves. */
} estimates;

/* `number` is the game's own, and decides the luck. */
void estimate_moves(long number, const bot_game *played, estimates *found);

#endif
