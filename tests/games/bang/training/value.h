/* Trains the value network on the games that it is shown. */
#ifndef TESTS_GAMES_BANG_TRAINING_VALUE_H
#define TESTS_GAMES_BANG_TRAINING_VALUE_H

#include "games/bang/bots/hard/networks.h"

typedef struct value_course value_course;

value_course *value_begin(bang_value_network *network);
void value_see_turn(value_course *work, const bang_game *game, int hard,
                    const bang_weights *weights);
/* A random move was played in the turn last seen. */
void value_see_exploration(value_course *work);
/* `pace` falls from 1 to 0 as the training goes on. */
void value_see_end(value_course *work, const bang_game *game, float pace);
void value_end(value_course *work);

#endif
