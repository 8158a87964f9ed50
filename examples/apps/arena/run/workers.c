#include "workers.h"

#include "arena/files/csv.h"
#include "jobs.h"
#include "signals.h"

#include "shared/text/fail.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_BATCH = 64 };

/* Consecutive games that one thread plays. */
typedef struct batch {
    struct batch *next;
    uint64_t first;
    size_t count;
    bool is_played;
    result results[];
} batch;

typedef struct run {
    const plan *games;
    int jobs;
    bool writes_rows;

    pthread_mutex_t lock;
    uint64_t claimed;
    batch *oldest, *newest; /* Those not yet in the totals, which take games in the plan's order. */
    tally *totals;

    progress played;
} run;

typedef struct worker {
    run *work;
    bot_pool *players;
} worker;

/* Large batches keep threads off the lock. They shrink towards the end, and have one game if games
 * are saved, so that a slow one delays no other. NULL if none is left. */
static batch *claim_batch(run *work)
{
    uint64_t left = games_left(work->games) - work->claimed;
    if (left == 0)
        return NULL;
    bool saves = work->writes_rows || work->games->records != NULL;
    uint64_t count = saves ? 1 : left / (256 * (uint64_t)work->jobs) + 1;
    count = count < MAX_BATCH ? count : MAX_BATCH;
    batch *mine = require(malloc(sizeof *mine + (size_t)count * sizeof *mine->results));
    *mine = (batch){.first = work->claimed, .count = (size_t)count};
    work->claimed += count;
    *(work->oldest != NULL ? &work->newest->next : &work->oldest) = mine;
    return work->newest = mine;
}

static void tally_played_batches(run *work)
{
    for (batch *first; (first = work->oldest) != NULL && first->is_played; free(first)) {
        for (size_t i = 0; work->totals != NULL && i < first->count; i++)
            tally_add(work->totals, &first->results[i]);
        work->oldest = first->next;
    }
}

/* Marks a batch as played, unless it is NULL, and takes the next. */
static batch *next_batch(run *work, batch *played)
{
    pthread_mutex_lock(&work->lock);
    if (played != NULL)
        played->is_played = true;
    tally_played_batches(work);
    batch *next = claim_batch(work);
    pthread_mutex_unlock(&work->lock);
    return next;
}

static void *play_batches(void *argument)
{
    worker *self = argument;
    run *work = self->work;
    for (batch *mine = NULL; (mine = next_batch(work, mine)) != NULL;) {
        for (size_t i = 0; i < mine->count; i++) {
            uint64_t index = index_of_left(work->games, mine->first + i);
            mine->results[i] = play_match(work->games, index, self->players);
            if (work->writes_rows)
                add_to_csv(&mine->results[i]);
            count_one_more(&work->played);
        }
    }
    return NULL;
}

void allow_open_files(const plan *games, int jobs)
{
    enum { PIPES = 3, SPARE = 64 };
    rlim_t needed = SPARE + (rlim_t)jobs * PIPES * (rlim_t)(games->roster.count + GAMES_MAX_SEATS);
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed)
        return;
    files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void play_all(const plan *games, int jobs, tally *totals, const char *csv)
{
    run work = {.games = games, .jobs = jobs, .writes_rows = csv != NULL, .totals = totals};
    pthread_mutex_init(&work.lock, NULL);
    worker *workers = require(calloc((size_t)jobs, sizeof *workers));
    bot_pool *pools = require(calloc((size_t)jobs, sizeof *pools));
    for (int i = 0; i < jobs; i++)
        workers[i] = (worker){.work = &work, .players = &pools[i]};
    watch_for_signals();
    if (work.writes_rows)
        open_csv(csv, games);
    bool prints_rows = csv != NULL && strcmp(csv, "-") == 0 && isatty(STDOUT_FILENO);
    begin_progress(&work.played, isatty(STDERR_FILENO) && !prints_rows, games_left(games), "games");
    run_jobs(jobs, play_batches, workers, sizeof *workers);
    end_progress(&work.played);
    if (work.writes_rows)
        close_csv();
    close_pools(pools, jobs);
    pthread_mutex_destroy(&work.lock);
    free(pools);
    free(workers);
}
