/* Output that suits a terminal, and stays plain in a pipe. */
#ifndef CONSOLE_SCREEN_H
#define CONSOLE_SCREEN_H

#include <stdbool.h>

enum { SCREEN_WIDTH = 80 };

typedef enum colour { PLAIN, BOLD, DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN } colour;

bool on_terminal(void);

/* The code that switches to a colour, or "" in a pipe or under NO_COLOR. */
const char *ink(colour which);

/* Clears the screen and what has scrolled off it. In a pipe it prints a blank line. */
void clear_screen(void);

/* Gives a person time to read. It does not wait in a pipe. */
void let_read(int milliseconds);

/* Prints a paragraph and a newline, broken at spaces to fit the screen. Later lines start with
 * `indent` spaces. */
__attribute__((format(printf, 2, 3))) void say_wrapped(int indent, const char *format, ...);

#endif
