#include "workers.h"

#include "arena/files/csv.h"
#include "signals.h"

#include "shared/system/clock.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_SHARE = 64, STACK_SIZE = 4 << 20, PROGRESS_WIDTH = 64 };

/* Games in a row that one thread plays. */
typedef struct share {
    struct share *next;
    uint64_t first;
    size_t count;
    bool is_played;
    result results[];
} share;

typedef struct run {
    const plan *games;
    int jobs;
    bool writes_rows;

    pthread_mutex_t lock;
    uint64_t claimed;
    share *oldest, *newest; /* Those not yet in the totals, which take games in the plan's order. */
    tally *totals;

    bool shows_progress;
    int64_t started_at;
    _Atomic uint64_t finished;
    _Atomic int64_t seconds_shown;
} run;

typedef struct worker {
    run *work;
    team *players;
    pthread_t thread;
} worker;

/* Once a second, by whichever thread comes first. */
static void show_progress(run *work)
{
    uint64_t done = atomic_fetch_add(&work->finished, 1) + 1, total = work->games->games;
    int64_t elapsed = now_ms() - work->started_at;
    if (atomic_exchange(&work->seconds_shown, elapsed / 1000) >= elapsed / 1000)
        return;
    uint64_t left = (uint64_t)((double)elapsed / 1000 * (double)(total - done) / (double)done) + 1;
    char line[PROGRESS_WIDTH + 1];
    snprintf(line, sizeof line,
             "%" PRIu64 " of %" PRIu64 " games (%.0f%%), %" PRIu64 ":%02d:%02d left", done, total,
             100.0 * (double)done / (double)total, left / 3600, (int)(left / 60 % 60),
             (int)(left % 60));
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line);
}

/* Quick games are claimed by the dozen, so that threads seldom meet; fewer towards the end, and one
 * by one if a slow game would keep others from being saved. NULL if none is left. */
static share *claim_share(run *work)
{
    uint64_t left = work->games->games - work->claimed;
    if (left == 0)
        return NULL;
    bool saves = work->writes_rows || work->games->records != NULL;
    uint64_t count = saves ? 1 : left / (256 * (uint64_t)work->jobs) + 1;
    count = count < LARGEST_SHARE ? count : LARGEST_SHARE;
    share *mine = require(malloc(sizeof *mine + (size_t)count * sizeof *mine->results));
    *mine = (share){.first = work->claimed, .count = (size_t)count};
    work->claimed += count;
    *(work->oldest != NULL ? &work->newest->next : &work->oldest) = mine;
    return work->newest = mine;
}

static void tally_played_shares(run *work)
{
    for (share *first; (first = work->oldest) != NULL && first->is_played; free(first)) {
        for (size_t i = 0; i < first->count; i++)
            tally_add(work->totals, &first->results[i]);
        work->oldest = first->next;
    }
}

/* Hands in a share, unless it is NULL, and takes the next. */
static share *exchange_share(run *work, share *played)
{
    pthread_mutex_lock(&work->lock);
    if (played != NULL)
        played->is_played = true;
    tally_played_shares(work);
    share *next = claim_share(work);
    pthread_mutex_unlock(&work->lock);
    return next;
}

static void *play_shares(void *argument)
{
    worker *self = argument;
    run *work = self->work;
    for (share *mine = NULL; (mine = exchange_share(work, mine)) != NULL;) {
        for (size_t i = 0; i < mine->count; i++) {
            mine->results[i] = play_match(work->games, mine->first + i, self->players);
            if (work->writes_rows)
                add_to_csv(&mine->results[i]);
            if (work->shows_progress)
                show_progress(work);
        }
    }
    return NULL;
}

static void run_workers(worker *workers, int jobs)
{
    /* Some C libraries give a thread only 128 KiB. */
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, STACK_SIZE);
    for (int i = 1; i < jobs; i++) {
        int cause = pthread_create(&workers[i].thread, &roomy, play_shares, &workers[i]);
        if (cause != 0)
            fail(EXIT_BAD_DATA, "cannot start a thread: %s", strerror(cause));
    }
    pthread_attr_destroy(&roomy);
    play_shares(&workers[0]);
    for (int i = 1; i < jobs; i++)
        pthread_join(workers[i].thread, NULL);
}

void play_all(const plan *games, int jobs, tally *totals, const char *csv)
{
    run work = {.games = games, .jobs = jobs, .writes_rows = csv != NULL, .totals = totals};
    pthread_mutex_init(&work.lock, NULL);
    worker *workers = require(calloc((size_t)jobs, sizeof *workers));
    team *teams = require(calloc((size_t)jobs, sizeof *teams));
    for (int i = 0; i < jobs; i++)
        workers[i] = (worker){.work = &work, .players = &teams[i]};
    watch_for_signals();
    if (work.writes_rows)
        open_csv(csv, games);
    bool prints_rows = csv != NULL && strcmp(csv, "-") == 0 && isatty(STDOUT_FILENO);
    work.shows_progress = isatty(STDERR_FILENO) && !prints_rows;
    work.started_at = now_ms();
    run_workers(workers, jobs);
    if (atomic_load(&work.seconds_shown) > 0)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    if (work.writes_rows)
        close_csv();
    dismiss_teams(teams, jobs);
    pthread_mutex_destroy(&work.lock);
    free(teams);
    free(workers);
}
