#include "csv.h"

#include "record_files.h"

#include "shared/inputs/sheet.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    const char *name;
    const plan *games;
    phrase conditions;
    phrase records; /* Their folder as a row names it, with its quotes doubled. */
    bool names_records;
    int file;
    bool holds_old_rows;
    int claimed; /* The file that is continued, whose lock lasts until the program ends; or -1. */
    off_t kept;
    bool lacks_line_end;
} csv = {.claimed = -1};

static void add_text(phrase *line, const char *before, const char *text)
{
    stpcpy(stpcpy(strchr(line->text, '\0'), before), text);
}

static void add_seat(phrase *line, int *listed, int seat)
{
    add_text(line, (*listed)++ > 0 ? ";" : "", (const char[]){(char)('0' + seat), '\0'});
}

/* No other cell than `record` needs escaping: each is a number or a name that has been checked. */
static void format_row(phrase *line, const result *game)
{
    const roster *bots = &csv.games->roster;
    snprintf(line->text, sizeof line->text, "%" PRIu64, game->seed);
    for (int seat = 0; seat < game->players; seat++)
        add_text(line, seat > 0 ? ";" : ",", bots->names[game->bots[seat]]);
    append(line, ",%" PRIu32 ",", game->moves);
    for (int seat = 0, listed = 0; seat < game->players; seat++)
        if (seat_won(game, seat))
            add_seat(line, &listed, seat);
    add_text(line, ",", game->capped ? "1," : "0,");
    for (int seat = 0; seat < game->players && game->roles[seat] != BANG_NO_ROLE; seat++)
        add_text(line, seat > 0 ? ";" : "", bang_role_name((bang_role)game->roles[seat]));
    add_text(line, ",", game->word);
    add_text(line, ",", game->has_baseline ? bots->names[game->baseline] : "");
    add_text(line, ",", !game->has_baseline ? "" : game->baseline_won ? "1" : "0");
    append(line, ",\"%s\",", bots->spec);
    for (int seat = 0, listed = 0; seat < game->players; seat++)
        if (game->faults[seat] != BOT_OK)
            add_seat(line, &listed, seat);
    add_text(line, ",", "");
    for (int seat = 0, listed = 0; seat < game->players; seat++)
        if (game->faults[seat] != BOT_OK)
            add_text(line, listed++ > 0 ? ";" : "", fault_name(game->faults[seat]));
    add_text(line, ",", "");
    if (game->salt != 0)
        append(line, "%" PRIu64, game->salt);
    add_text(line, ",", game->round_robin ? "1," : "0,");
    if (game->baseline_has_own_deal)
        add_text(line, "",
                 game->baseline_role != BANG_NO_ROLE
                     ? bang_role_name((bang_role)game->baseline_role)
                     : OWN_DEAL);
    add_text(line, ",", game->has_own_deal ? "1," : "0,");
    append(line, "x%012" PRIx64 ",", game->fingerprint); /* The x keeps it text in a spreadsheet. */
    if (csv.names_records)
        append(line, "\"%s%s\"", csv.records.text, record_name(csv.games, game).text);
    add_text(line, ",\"", csv.conditions.text);
    for (int seat = 0; seat < game->players && game->has_scores; seat++)
        append(line, "%s%g", seat > 0 ? ";" : "\",\"", (double)game->scores[seat] / FULL_SCORE);
    add_text(line, "\"", "\n");
}

static void check(bool done)
{
    if (!done)
        fail(EXIT_BAD_DATA, "%s: %s", csv.name, strerror(errno));
}

/* False for a pipe, or if another program has written since. */
static bool take_back(size_t size)
{
    struct stat file;
    off_t end = lseek(csv.file, 0, SEEK_CUR), start = end - (off_t)size;
    return fstat(csv.file, &file) == 0 && file.st_size == end && ftruncate(csv.file, start) == 0 &&
           lseek(csv.file, start, SEEK_SET) == start;
}

static void write_line(const char *line)
{
    for (size_t done = 0, size = strlen(line); done < size;) {
        ssize_t written = write(csv.file, line + done, size - done);
        int cause = errno;
        if (written < 0 && cause != EINTR)
            fail(EXIT_BAD_DATA, "%s: %s%s", csv.name, strerror(cause),
                 done == 0 || take_back(done) ? "" : "; the last row is torn");
        done += written > 0 ? (size_t)written : 0;
    }
}

static const char *header_of(const plan *games)
{
    return games->conditions.of[GAME_VERSION] != 0 ? CSV_HEADER_WITH_SCORES "\n" : CSV_HEADER "\n";
}

int csv_columns(const plan *games)
{
    int count = 1;
    for (const char *at = header_of(games); *at != '\0'; at++)
        count += *at == ',';
    return count;
}

void add_to_csv(const result *game)
{
    phrase line;
    format_row(&line, game);
    pthread_mutex_lock(&lock);
    if (csv.holds_old_rows) {
        check(ftruncate(csv.file, 0) == 0);
        write_line(header_of(csv.games));
        csv.holds_old_rows = false;
    }
    write_line(line.text);
    pthread_mutex_unlock(&lock);
}

void abandon_csv(void)
{
    pthread_mutex_lock(&lock);
}

int standard_stream(const char *path)
{
    if (strcmp(path, "-") == 0)
        return STDOUT_FILENO;
    struct stat named, stream;
    for (int file = STDOUT_FILENO; file <= STDERR_FILENO && stat(path, &named) == 0; file++)
        if (fstat(file, &stream) == 0 && stream.st_dev == named.st_dev &&
            stream.st_ino == named.st_ino)
            return file;
    return -1;
}

static void name_records(const char *path, const char *records)
{
    phrase folder = folder_from(path, records);
    csv.names_records = strlen(folder.text) + RECORD_NAME_SIZE <= CELL_SIZE &&
                        strcmp(safe(folder.text).text, folder.text) == 0;
    if (!csv.names_records)
        notify("%s: warning: a cell cannot hold this folder's path, so no row names its record",
               records);
    /* A spreadsheet would run "=..." as a formula, and drop a blank. */
    bool is_plain = *folder.text == '\0' || strchr("=+-@ ", *folder.text) == NULL;
    csv.records = phrase_of("%s", is_plain ? "" : "./");
    for (const char *each = folder.text; *each != '\0'; each++)
        append(&csv.records, "%s%c", *each == '"' ? "\"" : "", *each);
}

/* A disk that has no locks is still written to. */
static void lock_file(int file)
{
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fail(EXIT_BAD_DATA, "%s: another run is writing to this file", csv.name);
}

bool claim_csv(const char *path)
{
    struct stat old;
    csv.name = path;
    if (standard_stream(path) >= 0 || (stat(path, &old) == 0 && !S_ISREG(old.st_mode)))
        fail(EXIT_BAD_USAGE, "--resume needs a plain file for --csv, not '%s'", path);
    csv.claimed = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    check(csv.claimed >= 0 || errno == ENOENT);
    if (csv.claimed >= 0)
        lock_file(csv.claimed);
    return csv.claimed >= 0;
}

void continue_csv(size_t size, bool lacks_line_end)
{
    csv.kept = (off_t)size;
    csv.lacks_line_end = lacks_line_end;
}

static void reopen_claimed(void)
{
    csv.file = dup(csv.claimed);
    check(csv.file >= 0 && ftruncate(csv.file, csv.kept) == 0);
    write_line(csv.kept == 0 ? header_of(csv.games) : csv.lacks_line_end ? "\n" : "");
}

void open_csv(const char *path, const plan *games)
{
    int stream = standard_stream(path);
    csv.name = strcmp(path, "-") == 0 ? "cannot write the output" : path;
    csv.games = games;
    csv.conditions = conditions_text(games->conditions);
    if (games->records != NULL)
        name_records(stream >= 0 ? "-" : path, games->records);
    if (csv.claimed >= 0) {
        reopen_claimed();
        return;
    }
    csv.file = stream >= 0 ? dup(stream) : open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    struct stat old;
    check(csv.file >= 0 && fstat(csv.file, &old) == 0);
    if (stream < 0 && S_ISREG(old.st_mode)) {
        lock_file(csv.file);
        check(fstat(csv.file, &old) == 0);
    }
    csv.holds_old_rows = stream < 0 && S_ISREG(old.st_mode) && old.st_size > 0;
    errno = EEXIST; /* Another run may have taken the name a moment ago. */
    check(!csv.holds_old_rows || (games->force && !games->may_resume));
    if (!csv.holds_old_rows)
        write_line(header_of(games));
}

void close_csv(void)
{
    check(close(csv.file) == 0);
}
