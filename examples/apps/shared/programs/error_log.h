/* The start and the end of what a program wrote on its standard error, however much that was. */
#ifndef SHARED_PROGRAMS_ERROR_LOG_H
#define SHARED_PROGRAMS_ERROR_LOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LOG_HEAD = 1024, LOG_TAIL = 7 * 1024 };

/* Zero it first. */
typedef struct error_log {
    uint64_t size; /* Of all that was written. */
    char head[LOG_HEAD];
    char tail[LOG_TAIL]; /* A ring. */
} error_log;

/* Adds what a pipe holds, and returns soon even if more keeps coming. False at the pipe's end. */
bool read_errors(error_log *log, int pipe);

/* Empties the log. Returns its head and up to `tail` of its last bytes, safe for a terminal, for
 * the caller to free; or NULL if there is nothing. */
char *take_errors(error_log *log, size_t tail);

#endif
