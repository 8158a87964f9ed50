/* The games that the bots learn from. */
#ifndef TESTS_GAMES_BANG_TRAINING_DEALS_H
#define TESTS_GAMES_BANG_TRAINING_DEALS_H

#include "games/bang/table/game.h"

/* A game that is not over by then is given up. */
enum { MOVE_CAP = 1000 };

/* A game at any table, with Dodge City or without. Its seed has 64 random bits, so it is none of
 * those that the benchmark counts up from 1. */
void deal_a_game(bang_game *game, games_rng *rng);

bool goes_on(const bang_game *game);

games_action random_move(const bang_game *game, games_rng *rng);

#endif
