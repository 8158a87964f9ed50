/* Runs a program on a pseudo-terminal, as a person at a keyboard would. */
#ifndef TESTS_APPS_PLAY_TERMINAL_TERMINAL_H
#define TESTS_APPS_PLAY_TERMINAL_TERMINAL_H

#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <sys/types.h>

typedef struct terminal {
    int keyboard;
    pid_t program;
    char *shown; /* Everything so far, without carriage returns. */
    size_t seen; /* How much of it `expect` has passed. */
} terminal;

/* Starts a program and its arguments as `run_command` would, without colours. */
terminal start_on_terminal(const char *command, int columns);

void type(const terminal *on, const char *keys);

/* First waits until the program pauses for one of the computer's moves. */
void type_during_pause(const terminal *on, const char *keys);

/* Waits for some text, and returns what was shown up to its end since the last call. */
const char *expect(terminal *on, const char *text);

/* Waits for the program to end, and returns its status as `run_command` does. */
int finish(terminal *on);

/* Closes the terminal first, as closing its window does. */
int hang_up(terminal *on);

#endif
