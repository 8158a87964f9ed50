/* Games between bots, which the calibration is fitted to. */
#ifndef TESTS_GAMES_BANG_TRAINING_CALIBRATION_BOT_GAMES_H
#define TESTS_GAMES_BANG_TRAINING_CALIBRATION_BOT_GAMES_H

#include "../deals.h"

typedef enum line_up { ALL_HARD, ALL_NORMAL, ONE_HARD, LINE_UPS } line_up;

typedef struct bot_game {
    bang_game start;
    games_action moves[MOVE_CAP]; /* The first of them. */
    int count;
    bang_seats winners;
    bang_seats viewers; /* The seats to learn from: a lone `hard`, or else all. */
} bot_game;

/* The sizes of table come round after so many numbers, and start with three. */
enum { TABLES = 8 };

/* The same number and line-up always give the same game. */
void play_bot_game(long number, line_up bots, bot_game *played);

#endif
