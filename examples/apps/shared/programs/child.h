/* A shell command with pipes to and from it, which leaves no process behind. For any thread. */
#ifndef SHARED_PROGRAMS_CHILD_H
#define SHARED_PROGRAMS_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* A shell's exit statuses for a command that it could not run. */
enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

typedef struct child {
    pid_t supervisor; /* 0 unless it has been started, and not yet stopped. */
    int input;        /* No pipe blocks. */
    int output;
    int errors; /* -1 if it shares this program's standard error. */
    struct child *next;
} child;

/* It must not move until it is stopped. From here on SIGPIPE is ignored. False, with errno. */
bool start_child(child *self, const char *command, bool pipes_errors);

void close_input(child *self);

/* The command's exit status as a shell gives it, or STILL_RUNNING. */
enum { STILL_RUNNING = -1 };
int child_status(const child *self);

/* Kills the command and all that it started, and returns once they are gone. */
void stop_child(child *self);

/* The same for every child, before the program dies of a signal: a thread that then starts or stops
 * one waits for ever. If the program ends in any other way, they follow within a moment. */
void stop_all_children(void);

#endif
