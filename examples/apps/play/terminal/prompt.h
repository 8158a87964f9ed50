/* Asking a question and reading the answer. */
#ifndef PLAY_TERMINAL_PROMPT_H
#define PLAY_TERMINAL_PROMPT_H

#include "keyboard.h"

#include <games/core.h>

enum { MAX_LINE = 1023 };

/* Prints the question as it is, and reads a line without the blanks around it. The line is UTF-8,
 * but for a `name_to_save`, and lasts until the next call. NULL where `next_byte` gives EOF, or if
 * a person cannot see the question. */
const char *ask_line(const char *question);

/* Takes the question and its answer off the screen, if the answer was typed there. */
void erase_answer(const char *question);

/* The same as `ask_line` from `read_early_line`, without a question. NULL if there is none. */
const char *early_line(void);

/* An empty line gives the usual answer. False where `ask_line` gives NULL. */
bool ask_yes_or_no(const char *question, bool usual, bool *yes);

/* What follows a command, in any letter case, or NULL if the line starts with neither name. */
const char *after_command(const char *line, const char *english, const char *french);

/* What follows `save` or `sauver`, or NULL for another line. */
const char *name_to_save(const char *line);

/* What follows `help`, `aide` or `?`, or NULL for another line. */
const char *help_topic(const char *line);

/* Prints why the library refused something, as a line of its own. */
void say_refusal(games_status status);

#endif
