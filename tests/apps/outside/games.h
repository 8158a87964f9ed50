/* The files of games from outside that the tests load. */
#ifndef TESTS_APPS_OUTSIDE_GAMES_H
#define TESTS_APPS_OUTSIDE_GAMES_H

#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

/* Copies nim.so, liars_dice.so and the variants of lots.so into the test's folder. */
void copy_games(void);

/* The command must end with this status, and say this on standard error. */
void assert_refused(const char *command, int status, const char *cause);

#endif
