#include "csv.h"

#include "console/fail.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    const char *name;
    const roster *bots;
    FILE *out;
    bool holds_old_rows;
    uint64_t next;
    const result *waiting[CSV_QUEUE]; /* Games that finished before their turn. */
} csv;

/* No cell needs escaping: each is a number or a name that has been checked. */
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
    fprintf(out, ",\"%s\",", bots->spec);
    for (int seat = 0, written = 0; seat < game->players; seat++)
        if (game->faults[seat] != BOT_OK)
            fprintf(out, "%s%d", written++ > 0 ? ";" : "", seat);
    fputc(',', out);
    for (int seat = 0, written = 0; seat < game->players; seat++)
        if (game->faults[seat] != BOT_OK)
            fprintf(out, "%s%s", written++ > 0 ? ";" : "", fault_name(game->faults[seat]));
    fputc(',', out);
    if (game->salt != 0)
        fprintf(out, "%" PRIu64, game->salt);
    fprintf(out, ",%d\n", game->round_robin);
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

void abandon_csv(void)
{
    pthread_mutex_lock(&lock);
    for (int i = 0; i < CSV_QUEUE; i++, csv.next++)
        write_next();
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
}

void close_csv(void)
{
    check(csv.out == stdout || fclose(csv.out) == 0);
}
