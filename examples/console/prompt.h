/* Asking a question and reading the answer. */
#ifndef CONSOLE_PROMPT_H
#define CONSOLE_PROMPT_H

#include <stdbool.h>

enum { MAX_LINE = 1023 };

/* Looks at standard input. It comes before anything is read. */
void open_input(void);

/* Whether the input is a terminal, or was one until it closed. */
bool at_keyboard(void);

/* Prints the question as it is, and reads a line of UTF-8 without the blanks around it. The line
 * lasts until the next call. NULL at the end of input, or after an interruption. */
const char *ask_line(const char *question);

/* That line in the locale's encoding, as a file's name must be. */
const char *line_as_typed(void);

/* An empty line gives the usual answer. False where `ask_line` gives NULL. */
bool ask_yes_or_no(const char *question, bool usual, bool *yes);

/* Whether a line was typed ahead, or comes before the keyboard has had time to fall quiet. If not,
 * any half-typed line is dropped. Always false in a pipe, where every line is meant. */
bool typing_goes_on(void);

/* Gives a person time to read. Enter or Space ends it, and all others up to the next question. It
 * does not wait in a pipe. */
void let_read(int milliseconds);

/* What follows a command, in any letter case, or NULL if the line starts with neither name. */
const char *after_command(const char *line, const char *english, const char *french);

/* What follows `help`, `aide` or `?`, or NULL for another line. */
const char *help_topic(const char *line);

#endif
