/* The two jobs of games-ttt. */
#ifndef TTT_CONSOLE_H
#define TTT_CONSOLE_H

#include "console/options.h"

/* Plays one game. With `quick`, people are not asked for their mark. */
void play_game(const game_options *options, const char *default_seats, bool quick);

/* Prints the state of the board on standard input, and returns the exit status. */
int grade_board(void);

#endif
