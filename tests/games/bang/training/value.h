/* Teaches the outlook from the games that it is shown. */
#ifndef TESTS_GAMES_BANG_TRAINING_OUTLOOK_H
#define TESTS_GAMES_BANG_TRAINING_OUTLOOK_H

#include "games/bang/bots/hard/networks.h"

typedef struct outlook_course outlook_course;

outlook_course *outlook_begin(bang_outlook_network *network);
void outlook_see_turn(outlook_course *work, const bang_game *game, int hard,
                      const bang_weights *weights);
/* A random move was played in the turn last seen. */
void outlook_see_stray(outlook_course *work);
/* `pace` falls from 1 to 0 as the training goes on. */
void outlook_see_end(outlook_course *work, const bang_game *game, float pace);
void outlook_end(outlook_course *work);

#endif
