/* Text for people to read. On a terminal, lines are broken at spaces to fit the window. */
#ifndef SHARED_TEXT_OUTPUT_H
#define SHARED_TEXT_OUTPUT_H

#include <stdbool.h>

/* Whether standard output is a terminal. */
bool on_terminal(void);

/* The terminal's width, or INT_MAX if the output has none. */
int window_width(void);

/* The room for a paragraph or a layout: 80 columns, or fewer on a narrow terminal. */
int screen_width(void);

/* The terminal's height, or 0 if it is unknown. */
int screen_height(void);

typedef enum colour { PLAIN, BOLD, DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN } colour;

/* The code that switches to a colour, or "" in a pipe or under NO_COLOR. */
const char *ink(colour which);

/* Whether standard output is a terminal that takes codes for colours and clearing. */
bool obeys_codes(void);

/* Clears the screen and what has scrolled off it. In a pipe it prints a blank line. */
void clear_screen(void);

/* What `clear_screen` writes to a terminal that obeys codes. */
const char *clearing_code(void);

/* Erases a line of so many columns, which has just been ended, if the terminal can. */
void erase_last_line(int width);

/* As printf. A line may come in pieces. If it has to be broken, the rest hangs under its second
 * column, which two spaces set apart, or else under its first word. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* As puts. */
void say_line(const char *text);

/* A paragraph and a newline, broken at `screen_width` even in a pipe. Later lines start with
 * `indent` spaces. */
__attribute__((format(printf, 2, 3))) void say_wrapped(int indent, const char *format, ...);

/* A term, and its description from the given column on. */
void say_columns(int column, const char *term, const char *description);

/* A drawing or a code, which is never broken. */
void say_unbroken(const char *text);

/* Shows all that was said, even a line without its end. */
void flush_output(void);

/* As `say` and `say_unbroken`, on standard error. */
__attribute__((format(printf, 1, 2))) void say_aside(const char *format, ...);
void say_aside_unbroken(const char *text);

#endif
