/* The two files of one table. */
#include "store.h"

#include "shared/inputs/loaded_games.h"
#include "shared/inputs/outside.h"
#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/text/safe_text.h"
#include "table/seating/seating_json.h"

#include <games/state.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct path {
    char text[PATH_MAX];
} path;

static path path_of(const store *disk, const char *id, const char *kind)
{
    path file;
    snprintf(file.text, sizeof file.text, "%s/%s.%s", disk->folder, id, kind);
    return file;
}

static refusal report(const path *file, const char *cause, refusal reason)
{
    fprintf(stderr, "games-table: %s: %s\n", safe(file->text).text, cause);
    return reason;
}

static refusal report_errno(const path *file)
{
    bool full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    char cause[128] = "";
    strerror_r(errno, cause, sizeof cause);
    return report(file, cause, full ? DISK_FULL : STORAGE_FAILED);
}

static refusal save_and_free(path file, char *text)
{
    if (text == NULL)
        return NO_MEMORY;
    refusal reason = replace_file(file.text, text, strlen(text)) ? ACCEPTED : report_errno(&file);
    free(text);
    return reason;
}

refusal store_save_seating(const store *disk, const char *id, const seating *plan)
{
    return save_and_free(path_of(disk, id, "json"), seating_text(plan));
}

refusal store_save_record(const store *disk, const char *id, const games_record *record)
{
    return save_and_free(path_of(disk, id, "record"), record_as_text(record));
}

refusal store_create(const store *disk, const char *id, const seating *plan,
                     const games_record *record)
{
    refusal reason = store_save_record(disk, id, record);
    if (reason == ACCEPTED)
        reason = store_save_seating(disk, id, plan);
    if (reason != ACCEPTED)
        store_remove(disk, id);
    return reason;
}

/* Moves to the end of the first `size` bytes, and drops any after them. */
static bool end_at(int file, size_t size)
{
    off_t end = lseek(file, 0, SEEK_END);
    if (end < (off_t)size) {
        errno = EIO;
        return false;
    }
    return end == (off_t)size ||
           (ftruncate(file, (off_t)size) == 0 && lseek(file, 0, SEEK_END) == (off_t)size);
}

static refusal write_after(path record, size_t size, const char *text)
{
    int file = open(record.text, O_WRONLY);
    if (file < 0)
        return report_errno(&record);
    bool done = end_at(file, size) && write_all(file, text, strlen(text)) && sync_file(file);
    refusal reason = done ? ACCEPTED : report_errno(&record);
    close(file);
    return reason;
}

void store_trim(const store *disk, const char *id, size_t size)
{
    write_after(path_of(disk, id, "record"), size, "");
}

static refusal replace_after(path record, size_t size, const char *text)
{
    size_t found;
    char *old = read_file(record.text, GAMES_MAX_RECORD, &found);
    if (old == NULL)
        return report_errno(&record);
    if (found < size) {
        free(old);
        return report(&record, "the record has been cut short", STORAGE_FAILED);
    }
    char *whole = realloc(old, size + strlen(text) + 1);
    if (whole == NULL)
        free(old);
    else
        memcpy(whole + size, text, strlen(text) + 1);
    return save_and_free(record, whole);
}

refusal store_append(const store *disk, const char *id, size_t size, const char *lines)
{
    /* A line that a crash tears is dropped on loading, but whole lines before it would stay. */
    bool several = strchr(lines, '\n') != strrchr(lines, '\n');
    path record = path_of(disk, id, "record");
    refusal reason =
        several ? replace_after(record, size, lines) : write_after(record, size, lines);
    if (reason != ACCEPTED)
        store_trim(disk, id, size);
    return reason;
}

static refusal report_unreadable(const path *file)
{
    bool damaged = errno == ENOENT || errno == EFBIG || errno == EISDIR;
    report_errno(file);
    return damaged ? DAMAGED_TABLE : STORAGE_FAILED;
}

refusal store_load_seating(const store *disk, const char *id, seating *plan)
{
    path file = path_of(disk, id, "json");
    size_t size;
    char *text = read_file(file.text, MAX_SEATING_FILE, &size);
    if (text == NULL)
        return errno == ENOENT ? NO_SUCH_TABLE : report_unreadable(&file);
    bool sound = seating_parse(plan, text, size);
    free(text);
    return sound ? ACCEPTED : report(&file, "not the seating of a table", DAMAGED_TABLE);
}

static refusal parse_game(const path *file, const char *text, size_t size, games_record **record)
{
    /* Without this line, moves that are appended could not be read back. */
    if (strstr(text, "\nmoves\n") == NULL && strstr(text, "\nmoves\r\n") == NULL)
        return report(file, "no 'moves' line", DAMAGED_TABLE);
    games_error error;
    *record = games_record_parse_among(loaded_games(), text, size, &error);
    if (*record != NULL)
        return ACCEPTED;
    char cause[sizeof error.message + 32];
    snprintf(cause, sizeof cause, "line %d: %s", error.line, error.message);
    return report(file, cause, error.status == GAMES_ERR_MEMORY ? NO_MEMORY : DAMAGED_TABLE);
}

static refusal load_game(path file, int seats, games_record **record, size_t *size)
{
    char *text = read_file(file.text, GAMES_MAX_RECORD, size);
    if (text == NULL)
        return report_unreadable(&file);
    /* A line without its end was never acknowledged, and may be the start of another move. */
    while (*size > 0 && text[*size - 1] != '\n')
        --*size;
    refusal reason = parse_game(&file, text, *size, record);
    free(text);
    if (reason != ACCEPTED || games_state_players(games_record_state(*record)) == seats)
        return reason;
    games_record_free(*record);
    *record = NULL;
    return report(&file, "the table has another number of seats", DAMAGED_TABLE);
}

/* Only the record of a game from outside has a `version` line, which follows its `game` line. */
static bool read_needed_game(path record, needed_game *needed)
{
    char head[GAMES_MAX_SPEC + 128];
    int file = open(record.text, O_RDONLY);
    if (file < 0)
        return false;
    ssize_t size = read(file, head, sizeof head - 1);
    close(file);
    head[size > 0 ? size : 0] = '\0';
    const char *name = strstr(head, "\ngame "), *version = strstr(head, "\nversion ");
    if (name == NULL || version == NULL)
        return false;
    name += strlen("\ngame ");
    snprintf(needed->name, sizeof needed->name, "%.*s",
             (int)strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_"), name);
    long number = strtol(version + strlen("\nversion "), NULL, 10);
    needed->version = number > 0 && number <= INT_MAX ? (int)number : 0;
    return needed->name[0] != '\0' && needed->version > 0;
}

refusal store_check_game(const store *disk, const char *id, needed_game *needed)
{
    if (!read_needed_game(path_of(disk, id, "record"), needed))
        return ACCEPTED;
    const games_rules *loaded = loaded_game_named(needed->name);
    return loaded == NULL                       ? GAME_NOT_LOADED
           : loaded->version != needed->version ? OTHER_GAME_VERSION
                                                : ACCEPTED;
}

static bool report_if_waiting(void *disk, const char *id)
{
    needed_game needed;
    refusal reason = store_check_game(disk, id, &needed);
    if (reason == ACCEPTED)
        return false;
    phrase cause = {""};
    append(&cause, "kept until --game loads version %d of '%s'", needed.version, needed.name);
    if (reason == OTHER_GAME_VERSION)
        append(&cause, ", in place of version %d", loaded_game_named(needed.name)->version);
    path file = path_of(disk, id, "record");
    report(&file, cause.text, reason);
    return true;
}

void store_report_waiting(const store *disk)
{
    store scanned = *disk;
    store_scan(disk, report_if_waiting, &scanned);
}

refusal store_load(const store *disk, const char *id, seating *plan, games_record **record,
                   size_t *size)
{
    needed_game needed;
    refusal reason = store_load_seating(disk, id, plan);
    if (reason == ACCEPTED)
        reason = store_check_game(disk, id, &needed);
    if (reason == ACCEPTED)
        reason = load_game(path_of(disk, id, "record"), plan->count, record, size);
    /* This also syncs a move that a killed server had only written, before anyone sees it. */
    if (reason == ACCEPTED)
        store_trim(disk, id, *size);
    return reason;
}

bool store_has(const store *disk, const char *id)
{
    return access(path_of(disk, id, "json").text, F_OK) == 0;
}

bool store_seats_a_person(const store *disk, const char *id)
{
    seating plan;
    return store_load_seating(disk, id, &plan) == ACCEPTED && seating_has_person(&plan);
}

int64_t store_age(const store *disk, const char *id)
{
    struct stat info;
    struct timespec now;
    if (stat(path_of(disk, id, "record").text, &info) != 0 ||
        clock_gettime(CLOCK_REALTIME, &now) != 0)
        return 0;
#ifdef __APPLE__
    struct timespec then = info.st_mtimespec;
#else
    struct timespec then = info.st_mtim;
#endif
    int64_t age =
        (int64_t)(now.tv_sec - then.tv_sec) * 1000 + (now.tv_nsec - then.tv_nsec) / 1000000;
    return age > 0 ? age : 0;
}

void store_renew(const store *disk, const char *id)
{
    utimensat(AT_FDCWD, path_of(disk, id, "record").text, NULL, 0);
}

void store_remove(const store *disk, const char *id)
{
    unlink(path_of(disk, id, "json").text);
    unlink(path_of(disk, id, "record").text);
}
