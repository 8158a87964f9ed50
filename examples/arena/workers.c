#include "workers.h"

#include "csv.h"

#include "console/fail.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Games go in batches, so that memory stays small however many there are. */
enum { BATCH = CSV_QUEUE, LARGEST_SHARE = 64, STACK_SIZE = 4 << 20 };

typedef struct batch {
    const plan *games;
    int jobs;
    uint64_t first;
    size_t count;
    result *results;
    bool writes_rows;
    atomic_size_t claimed;
    atomic_size_t finished;
} batch;

typedef struct worker {
    batch *work;
    games_bot *bots[MAX_BOTS];
    pthread_t thread;
    bool shows_progress;
    time_t last_shown;
} worker;

static void show_progress(worker *self)
{
    time_t now = time(NULL);
    if (now == self->last_shown)
        return;
    self->last_shown = now;
    uint64_t done = self->work->first + atomic_load(&self->work->finished);
    uint64_t total = self->work->games->games;
    fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " games (%.0f%%)", done, total,
            100.0 * (double)done / (double)total);
}

/* Quick games are claimed by the dozen, so that threads seldom meet; fewer towards the end,
 * and one by one if their rows would wait for each other. */
static size_t next_share(batch *work)
{
    if (work->writes_rows)
        return 1;
    size_t claimed = atomic_load(&work->claimed);
    size_t left = claimed < work->count ? work->count - claimed : 0;
    size_t share = left / (256 * (size_t)work->jobs) + 1;
    return share < LARGEST_SHARE ? share : LARGEST_SHARE;
}

static void *work_on_batch(void *argument)
{
    worker *self = argument;
    batch *work = self->work;
    for (;;) {
        size_t share = next_share(work);
        size_t start = atomic_fetch_add(&work->claimed, share);
        if (start >= work->count)
            return NULL;
        size_t end = start + share < work->count ? start + share : work->count;
        for (size_t i = start; i < end; i++) {
            work->results[i] = play_match(work->games, work->first + i, self->bots);
            if (work->writes_rows)
                add_to_csv(work->first + i, &work->results[i]);
        }
        atomic_fetch_add(&work->finished, end - start);
        if (self->shows_progress)
            show_progress(self);
    }
}

static void play_batch(worker *workers, int jobs)
{
    /* Some C libraries give a thread only 128 KiB. */
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, STACK_SIZE);
    for (int i = 1; i < jobs; i++) {
        int cause = pthread_create(&workers[i].thread, &roomy, work_on_batch, &workers[i]);
        if (cause != 0)
            fail(EXIT_BAD_DATA, "cannot start a thread: %s", strerror(cause));
    }
    pthread_attr_destroy(&roomy);
    work_on_batch(&workers[0]);
    for (int i = 1; i < jobs; i++)
        pthread_join(workers[i].thread, NULL);
}

void play_all(const plan *games, int jobs, tally *totals, const char *csv)
{
    batch work = {.games = games, .jobs = jobs, .results = require(calloc(BATCH, sizeof(result)))};
    worker *workers = require(calloc((size_t)jobs, sizeof *workers));
    for (int i = 0; i < jobs; i++) {
        workers[i].work = &work;
        for (int bot = 0; bot < games->roster.count; bot++)
            workers[i].bots[bot] = require(games_bot_new(games->roster.names[bot], NULL));
    }
    work.writes_rows = csv != NULL;
    if (work.writes_rows)
        open_csv(csv, &games->roster);
    bool prints_rows = csv != NULL && strcmp(csv, "-") == 0 && isatty(STDOUT_FILENO);
    workers[0].shows_progress = isatty(STDERR_FILENO) && !prints_rows;
    for (; work.first < games->games; work.first += work.count) {
        work.count = games->games - work.first < BATCH ? games->games - work.first : BATCH;
        atomic_store(&work.claimed, 0);
        atomic_store(&work.finished, 0);
        play_batch(workers, jobs);
        if (workers[0].shows_progress)
            fprintf(stderr, "\r%50s\r", "");
        for (size_t i = 0; i < work.count; i++)
            tally_add(totals, &work.results[i]);
    }
    if (work.writes_rows)
        close_csv();
    for (int i = 0; i < jobs; i++)
        for (int bot = 0; bot < games->roster.count; bot++)
            games_bot_free(workers[i].bots[bot]);
    free(workers);
    free(work.results);
}
