/* Work on games that several threads share, and how far it has come. */
#ifndef ARENA_RUN_JOBS_H
#define ARENA_RUN_JOBS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Calls `work` on so many threads, this one included, and waits for them. Each argument lies
 * `stride` bytes after the one before. */
void run_jobs(int jobs, void *(*work)(void *), void *arguments, size_t stride);

/* A line on standard error, with the time left. */
typedef struct progress {
    bool is_shown;
    const char *unit; /* What is counted, such as "games". */
    uint64_t total;
    int64_t started_at;
    _Atomic uint64_t finished;
    _Atomic int64_t seconds_shown;
} progress;

void begin_progress(progress *self, bool is_shown, uint64_t total, const char *unit);
void count_one_more(progress *self); /* For any thread. */
void end_progress(progress *self);

#endif
