/* Colours, clearing and pauses, which a terminal gets and a pipe does not. */
#ifndef CONSOLE_SCREEN_H
#define CONSOLE_SCREEN_H

#include "output.h"

typedef enum colour { PLAIN, BOLD, DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN } colour;

/* The code that switches to a colour, or "" in a pipe or under NO_COLOR. */
const char *ink(colour which);

/* Clears the screen and what has scrolled off it. In a pipe it prints a blank line. */
void clear_screen(void);

/* Gives a person time to read. It does not wait in a pipe. */
void let_read(int milliseconds);

#endif
