#include "jobs.h"

#include "shared/system/clock.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_SIZE = 4 << 20, PROGRESS_WIDTH = 64 };

void run_jobs(int jobs, void *(*work)(void *), void *arguments, size_t stride)
{
    pthread_t *threads = (pthread_t *)require(calloc((size_t)jobs, sizeof(pthread_t)));
    /* Some C libraries give a thread only 128 KiB. */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (int i = 1; i < jobs; i++) {
        void *argument = (char *)arguments + (size_t)i * stride;
        int cause = pthread_create(&threads[i], &attributes, work, argument);
        if (cause != 0)
            fail(EXIT_BAD_DATA, "cannot start a thread: %s", strerror(cause));
    }
    pthread_attr_destroy(&attributes);
    work(arguments);
    for (int i = 1; i < jobs; i++)
        pthread_join(threads[i], NULL);
    free((void *)threads);
}

void begin_progress(progress *self, bool is_shown, uint64_t total, const char *unit)
{
    *self = (progress){.is_shown = is_shown, .unit = unit, .total = total, .started_at = now_ms()};
}

/* The line changes once a second, by whichever thread comes first. */
void count_one_more(progress *self)
{
    if (!self->is_shown)
        return;
    uint64_t done = atomic_fetch_add(&self->finished, 1) + 1, total = self->total;
    int64_t elapsed = now_ms() - self->started_at;
    if (atomic_exchange(&self->seconds_shown, elapsed / 1000) >= elapsed / 1000)
        return;
    uint64_t left = (uint64_t)((double)elapsed / 1000 * (double)(total - done) / (double)done) + 1;
    char line[PROGRESS_WIDTH + 1];
    snprintf(line, sizeof line,
             "%" PRIu64 " of %" PRIu64 " %s (%.0f%%), %" PRIu64 ":%02d:%02d left", done, total,
             self->unit, 100.0 * (double)done / (double)total, left / 3600, (int)(left / 60 % 60),
             (int)(left % 60));
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line);
}

void end_progress(progress *self)
{
    if (atomic_load(&self->seconds_shown) > 0)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
}
