#include "record_files.h"

#include "arena/plan/seating.h"

#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define PORTABLE "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

typedef struct file_name {
    char text[RECORD_NAME_SIZE];
} file_name;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Whether no other name gives the same file, on any disk. No two bots differ only by the case of
 * an ASCII letter. */
static bool is_plain(const char *name)
{
    for (const char *at = name; *at != '\0'; at++)
        if (strchr(PORTABLE, *at) == NULL || strncasecmp(at, "-vs", 3) == 0 ||
            strncasecmp(at, "vs-", 3) == 0)
            return false;
    return true;
}

/* What follows the seed in a record's name. */
static file_name ending_of(const plan *games, const result *game)
{
    phrase names = {""};
    uint64_t hash = 0;
    bool are_plain = true;
    for (int i = 0; games->games_per_seed > 1 && i < (game->players == 2 ? 2 : 1); i++) {
        int seat = game->players == 2 ? i : game->first_bot_seat;
        const char *name = games->roster.names[game->bots[seat]];
        append(&names, "%s%s", i > 0 ? "-vs-" : "-", name);
        are_plain &= is_plain(name);
        hash = hash_text(hash, name);
    }
    for (char *at = names.text; *at != '\0'; at++)
        if ((unsigned char)*at < 0x80 && strchr(PORTABLE, *at) == NULL)
            *at = '_';
    if (!are_plain)
        append(&names, "~%08" PRIx32, (uint32_t)hash);
    append(&names, ".txt");
    file_name ending;
    memcpy(ending.text, names.text, sizeof ending.text);
    return ending;
}

phrase record_name(const plan *games, const result *game)
{
    return phrase_of("%" PRIu64 "%s", game->seed, ending_of(games, game).text);
}

typedef struct named_turn {
    file_name ending; /* First, so that strcmp() orders these. */
    int turn;
} named_turn;

static int compare_endings(const void *first, const void *second)
{
    return strcmp(first, second);
}

record_names list_record_names(const plan *games)
{
    named_turn *turns = require(calloc((size_t)games->games_per_seed, sizeof *turns));
    for (int turn = 0; turn < games->games_per_seed; turn++) {
        result game = take_seats(games, (uint64_t)turn, false).game;
        turns[turn] = (named_turn){ending_of(games, &game), turn};
    }
    qsort(turns, (size_t)games->games_per_seed, sizeof *turns, compare_endings);
    return (record_names){games, turns};
}

bool find_record_name(record_names all, const char *name, uint64_t *index)
{
    uint64_t per_seed = (uint64_t)all.games->games_per_seed, seed = strtoull(name, NULL, 10);
    const char *ending = after_prefix(name, phrase_of("%" PRIu64, seed).text);
    if (ending == NULL || !has_seed(all.games, seed))
        return false;
    const named_turn *found =
        bsearch(ending, all.turns, (size_t)per_seed, sizeof *all.turns, compare_endings);
    if (found != NULL)
        *index = (seed - all.games->first_seed) * per_seed + (uint64_t)found->turn;
    return found != NULL;
}

/* From the root, without links, and with a slash at its end. */
static phrase full_path(const char *folder)
{
    char *real = realpath(folder, NULL);
    if (real == NULL)
        fail(EXIT_BAD_DATA, "%s: %s", folder, strerror(errno));
    phrase path = phrase_of("%s/", strcmp(real, "/") != 0 ? real : "");
    free(real);
    return path;
}

phrase folder_from(const char *file, const char *folder)
{
    phrase copy = phrase_of("%s", file), path = {""};
    phrase from = full_path(dirname(copy.text)), to = full_path(folder);
    size_t shared = 0;
    for (size_t i = 0; from.text[i] != '\0' && from.text[i] == to.text[i]; i++)
        shared = from.text[i] == '/' ? i + 1 : shared;
    for (const char *at = from.text + shared; *at != '\0'; at++)
        append(&path, "%s", *at == '/' ? "../" : "");
    append(&path, "%s", to.text + shared);
    return path;
}

static bool write_file(const char *path, int flags, const char *text)
{
    int file = open(path, O_WRONLY | flags, 0666);
    if (file < 0)
        return false;
    bool written = write_all(file, text, strlen(text));
    return close(file) == 0 && written;
}

/* create_file() would wait for the disk at every game, and let only the owner read the record. */
static bool save_atomically(const char *temporary, const char *path, const char *text,
                            bool replaces)
{
    pthread_mutex_lock(&lock);
    if (replaces)
        unlink(temporary); /* A killed run may have had the same process id. */
    bool saved = write_file(temporary, O_CREAT | O_EXCL, text) &&
                 (replaces ? rename(temporary, path) == 0 : rename_to_new(temporary, path));
    int cause = errno;
    if (!saved)
        unlink(temporary);
    pthread_mutex_unlock(&lock);
    errno = cause;
    return saved;
}

phrase salt_comment(uint64_t salt)
{
    return salt != 0 ? phrase_of("# Run %06" PRIu64 "\n", hash_text(salt, "run") % 1000000)
                     : (phrase){""};
}

/* The caller frees it. */
static char *text_of(const games_record *record, uint64_t salt)
{
    phrase comment = salt_comment(salt);
    char *plain = require(record_as_text(record));
    int first_line = (int)strcspn(plain, "\n") + 1;
    size_t size = strlen(plain) + strlen(comment.text) + 1;
    char *text = require(malloc(size));
    snprintf(text, size, "%.*s%s%s", first_line, plain, comment.text, plain + first_line);
    free(plain);
    return text;
}

void save_record(const plan *games, const result *game, games_record *record)
{
    phrase name = record_name(games, game);
    phrase path = phrase_of("%s/%s", games->records, name.text);
    for (int seat = 0; seat < game->players; seat++)
        require_ok(games_record_set_player(record, seat, games->roster.names[game->bots[seat]]));
    char *text = text_of(record, game->salt);
    struct stat old;
    bool is_pipe_or_device = stat(path.text, &old) == 0 && !S_ISREG(old.st_mode);
    phrase temporary = phrase_of("%s/.%s.%ld", games->records, name.text, (long)getpid());
    bool saved = is_pipe_or_device ? write_file(path.text, 0, text)
                                   : save_atomically(temporary.text, path.text, text,
                                                     games->force || games->is_resumed);
    int cause = errno;
    free(text);
    if (!saved) {
        abandon_records(); /* So that no other job leaves a temporary file behind. */
        fail(EXIT_BAD_DATA, "%s: %s", path.text, strerror(cause));
    }
}

void abandon_records(void)
{
    pthread_mutex_lock(&lock);
}
