#include "workers.h"

#include "csv.h"
#include "signals.h"

#include "console/clock.h"
#include "console/fail.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Games go in batches, so that memory stays small however many there are. */
enum { BATCH = CSV_QUEUE, LARGEST_SHARE = 64, STACK_SIZE = 4 << 20, PROGRESS_WIDTH = 64 };

typedef struct batch {
    const plan *games;
    int jobs;
    uint64_t first;
    size_t count;
    result *results;
    bool writes_rows;
    atomic_size_t claimed;
    atomic_size_t finished;
    bool shows_progress;
    int64_t started_at;
    _Atomic int64_t seconds_shown;
} batch;

typedef struct worker {
    batch *work;
    team *players;
    pthread_t thread;
} worker;

/* Once a second, by whichever thread comes first. */
static void show_progress(batch *work)
{
    int64_t elapsed = now_ms() - work->started_at;
    if (atomic_exchange(&work->seconds_shown, elapsed / 1000) >= elapsed / 1000)
        return;
    uint64_t done = work->first + atomic_load(&work->finished), total = work->games->games;
    uint64_t left = (uint64_t)((double)elapsed / 1000 * (double)(total - done) / (double)done) + 1;
    char line[PROGRESS_WIDTH + 1];
    snprintf(line, sizeof line,
             "%" PRIu64 " of %" PRIu64 " games (%.0f%%), %" PRIu64 ":%02d:%02d left", done, total,
             100.0 * (double)done / (double)total, left / 3600, (int)(left / 60 % 60),
             (int)(left % 60));
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line);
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
            work->results[i] = play_match(work->games, work->first + i, self->players);
            if (work->writes_rows)
                add_to_csv(work->first + i, &work->results[i]);
            if (work->shows_progress) {
                atomic_fetch_add(&work->finished, 1);
                show_progress(work);
            }
        }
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
    team *teams = require(calloc((size_t)jobs, sizeof *teams));
    for (int i = 0; i < jobs; i++)
        workers[i] = (worker){.work = &work, .players = &teams[i]};
    work.writes_rows = csv != NULL;
    if (work.writes_rows)
        open_csv(csv, &games->roster);
    bool prints_rows = csv != NULL && strcmp(csv, "-") == 0 && isatty(STDOUT_FILENO);
    work.shows_progress = isatty(STDERR_FILENO) && !prints_rows;
    work.started_at = now_ms();
    watch_for_signals();
    for (; work.first < games->games; work.first += work.count) {
        work.count = games->games - work.first < BATCH ? games->games - work.first : BATCH;
        atomic_store(&work.claimed, 0);
        atomic_store(&work.finished, 0);
        play_batch(workers, jobs);
        for (size_t i = 0; i < work.count; i++)
            tally_add(totals, &work.results[i]);
    }
    if (atomic_load(&work.seconds_shown) > 0)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    if (work.writes_rows)
        close_csv();
    dismiss_teams(teams, jobs);
    free(teams);
    free(workers);
    free(work.results);
}
