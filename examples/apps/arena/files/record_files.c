#include "record_files.h"

#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static phrase record_name(const plan *games, uint64_t index)
{
    uint64_t per_seed = (uint64_t)games->games_per_seed;
    uint64_t seed = games->first_seed + index / per_seed;
    return per_seed > 1 ? phrase_of("%" PRIu64 "-%" PRIu64 ".txt", seed, index % per_seed + 1)
                        : phrase_of("%" PRIu64 ".txt", seed);
}

bool is_record_name(const plan *games, const char *name)
{
    char *rest;
    uint64_t seed = strtoull(name, &rest, 10);
    uint64_t turn = *rest == '-' ? strtoull(rest + 1, NULL, 10) - 1 : 0;
    uint64_t index = (seed - games->first_seed) * (uint64_t)games->games_per_seed + turn;
    return index < games->games && strcmp(record_name(games, index).text, name) == 0;
}

static bool write_file(const char *path, int flags, const char *text, const char *notes)
{
    int file = open(path, O_WRONLY | flags, 0666);
    if (file < 0)
        return false;
    bool written = write_all(file, text, strlen(text)) && write_all(file, notes, strlen(notes));
    return close(file) == 0 && written;
}

/* create_file() would wait for the disk at every game, and let only the owner read the record. */
static bool save_atomically(const char *temporary, const char *path, const char *text,
                            const char *notes, bool replaces)
{
    pthread_mutex_lock(&lock);
    bool saved = write_file(temporary, O_CREAT | O_EXCL, text, notes) &&
                 (replaces ? rename(temporary, path) == 0 : rename_to_new(temporary, path));
    int cause = errno;
    if (!saved)
        unlink(temporary);
    pthread_mutex_unlock(&lock);
    errno = cause;
    return saved;
}

void save_record(const plan *games, uint64_t index, const result *game, const games_record *record)
{
    phrase name = record_name(games, index), notes = {""};
    phrase path = phrase_of("%s/%s", games->records, name.text);
    for (int seat = 0; seat < game->players; seat++)
        if (game->faults[seat] != BOT_OK)
            append(&notes, "# seat %d forfeited: %s\n", seat, fault_name(game->faults[seat]));
    char *text = require(record_as_text(record));
    struct stat old;
    bool is_pipe_or_device = stat(path.text, &old) == 0 && !S_ISREG(old.st_mode);
    phrase temporary = phrase_of("%s/.%s.%ld", games->records, name.text, (long)getpid());
    bool saved = is_pipe_or_device
                     ? write_file(path.text, 0, text, notes.text)
                     : save_atomically(temporary.text, path.text, text, notes.text, games->force);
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
