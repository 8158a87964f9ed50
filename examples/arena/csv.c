#include "csv.h"

#include "console/fail.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SECONDS_TO_END = 5 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sigset_t endings;
static struct {
    const char *name;
    const roster *bots;
    FILE *out;
    bool holds_old_rows;
    uint64_t next;
    const result *waiting[CSV_QUEUE]; /* Games that finished before their turn. */
} csv;

/* No cell needs escaping: each is a number or a name that the library has checked. */
static void write_row(FILE *out, const roster *bots, const result *game)
{
    fprintf(out, "%" PRIu64 ",", game->seed);
    for (int seat = 0; seat < game->players; seat++)
        fprintf(out, "%s%s", seat > 0 ? ";" : "", bots->names[game->bots[seat]]);
    fprintf(out, ",%" PRIu32 ",", game->moves);
    for (int seat = 0, written = 0; seat < game->players; seat++)
        if (seat_won(game, seat))
            fprintf(out, "%s%d", written++ > 0 ? ";" : "", seat);
    fprintf(out, ",%d,", game->capped);
    for (int seat = 0; seat < game->players && game->roles[seat] != BANG_NO_ROLE; seat++)
        fprintf(out, "%s%s", seat > 0 ? ";" : "", bang_role_name((bang_role)game->roles[seat]));
    fprintf(out, ",%s,", game->word);
    if (game->has_baseline)
        fprintf(out, "%s,%d", bots->names[game->baseline], game->baseline_won);
    else
        fputc(',', out);
    fprintf(out, ",\"%s\"\n", bots->spec);
}

static void check(bool done)
{
    if (!done)
        fail(EXIT_BAD_DATA, "%s: %s", csv.name, strerror(errno));
}

/* False if that game is not over. A row goes out at once, since the run may be killed. */
static bool write_next(void)
{
    const result **game = &csv.waiting[csv.next % CSV_QUEUE];
    if (*game == NULL)
        return false;
    if (csv.holds_old_rows)
        check(ftruncate(fileno(csv.out), 0) == 0 && fputs(CSV_HEADER "\n", csv.out) >= 0);
    csv.holds_old_rows = false;
    write_row(csv.out, csv.bots, *game);
    check(fflush(csv.out) == 0 && !ferror(csv.out));
    *game = NULL;
    return true;
}

void add_to_csv(uint64_t index, const result *game)
{
    pthread_mutex_lock(&lock);
    csv.waiting[index % CSV_QUEUE] = game;
    while (write_next())
        csv.next++;
    pthread_mutex_unlock(&lock);
}

static void *watch_for_ending(void *unused)
{
    (void)unused;
    int ending;
    while (sigwait(&endings, &ending) != 0)
        continue;
    alarm(SECONDS_TO_END); /* In case the rows go to a pipe that nobody reads. */
    pthread_mutex_lock(&lock);
    for (int i = 0; i < CSV_QUEUE; i++, csv.next++)
        write_next();
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    raise(ending);
    _exit(128 + ending); /* A container's first process outlives its own signals. */
}

static void start_watching(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&endings);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction now;
        if (sigaction(signals[i], NULL, &now) == 0 && now.sa_handler != SIG_IGN) /* As by nohup. */
            sigaddset(&endings, signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    pthread_t watcher;
    int cause = pthread_create(&watcher, NULL, watch_for_ending, NULL);
    if (cause != 0)
        fail(EXIT_BAD_DATA, "cannot start a thread: %s", strerror(cause));
    pthread_detach(watcher);
}

void open_csv(const char *path, const roster *bots)
{
    bool piped = strcmp(path, "-") == 0;
    csv.name = piped ? "cannot write the output" : path;
    csv.bots = bots;
    csv.out = piped ? stdout : fopen(path, "a");
    check(csv.out != NULL);
    struct stat old;
    csv.holds_old_rows =
        !piped && fstat(fileno(csv.out), &old) == 0 && S_ISREG(old.st_mode) && old.st_size > 0;
    if (!csv.holds_old_rows)
        fputs(CSV_HEADER "\n", csv.out);
    start_watching();
}

void close_csv(void)
{
    check(csv.out == stdout || fclose(csv.out) == 0);
}
