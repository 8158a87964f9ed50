/* Asking a question and reading the answer. */
#ifndef CONSOLE_PROMPT_H
#define CONSOLE_PROMPT_H

#include <stdbool.h>

/* Prints the question as it is, and reads a line without the blanks around it. The line lasts until
 * the next call. `quit` ends the program; the end of input gives NULL. */
const char *ask_line(const char *question);

/* What follows a command, in any letter case, or NULL if the line starts with neither name. */
const char *after_command(const char *line, const char *english, const char *french);

/* Whether the line is that command and nothing more. */
bool is_command(const char *line, const char *english, const char *french);

/* What follows `help`, `aide` or `?`, or NULL for another line. */
const char *help_topic(const char *line);

#endif
