#include "record_files.h"

#include "console/fail.h"
#include "console/files.h"
#include "console/phrase.h"
#include "console/records.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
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

/* Unlike rename(), link() spares a file that has appeared meanwhile. Some file systems lack it. */
static bool publish(const char *draft, const char *path, bool replaces)
{
    if (!replaces && link(draft, path) == 0)
        return true;
    if (!replaces && access(path, F_OK) == 0) {
        errno = EEXIST;
        return false;
    }
    return rename(draft, path) == 0;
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
    if (stat(path.text, &old) == 0 && !S_ISREG(old.st_mode)) { /* A pipe or a device. */
        if (!write_file(path.text, 0, text, notes.text))
            fail(EXIT_BAD_DATA, "%s: %s", path.text, strerror(errno));
    } else {
        phrase draft = phrase_of("%s/.%s.%ld", games->records, name.text, (long)getpid());
        pthread_mutex_lock(&lock);
        bool saved = write_file(draft.text, O_CREAT | O_EXCL, text, notes.text) &&
                     publish(draft.text, path.text, games->force);
        int cause = errno;
        unlink(draft.text);
        if (!saved)
            fail(EXIT_BAD_DATA, "%s: %s", path.text, strerror(cause));
        pthread_mutex_unlock(&lock);
    }
    free(text);
}

void abandon_records(void)
{
    pthread_mutex_lock(&lock);
}
