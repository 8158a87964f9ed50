/* Games with one bot in every seat, which the calibration is fitted to. */
#ifndef TESTS_GAMES_BANG_TRAINING_BOT_GAMES_H
#define TESTS_GAMES_BANG_TRAINING_BOT_GAMES_H

#include "deals.h"

typedef struct bot_game {
    bang_game start;
    games_action moves[MOVE_CAP]; /* The first of them. */
    int count;
    bang_seats winners;
} bot_game;

/* The same number and bot always give the same game. */
void play_bot_game(long number, const char *bot_spec, bot_game *played);

#endif
