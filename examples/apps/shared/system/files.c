#include "files.h"

#include "shared/text/fail.h"
#include "shared/text/language.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *read_stream(FILE *file, size_t expected, size_t limit, size_t *size)
{
    char *bytes = NULL;
    *size = 0;
    /* One byte more than is expected, so that a short read shows the end. */
    for (size_t room = expected + 1;; room = room <= limit / 2 ? 2 * room : limit + 1) {
        char *larger = realloc(bytes, room);
        if (larger == NULL)
            break;
        bytes = larger;
        *size += fread(bytes + *size, 1, room - *size, file);
        if (ferror(file))
            break;
        if (*size < room) {
            bytes[*size] = '\0';
            return bytes;
        }
        if (*size > limit) {
            errno = EFBIG;
            break;
        }
    }
    free(bytes);
    return NULL;
}

char *read_file(const char *path, size_t limit, size_t *size)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL)
        return NULL;
    struct stat info;
    off_t expected = fstat(fileno(file), &info) == 0 && S_ISREG(info.st_mode) ? info.st_size : 0;
    errno = EFBIG;
    char *bytes =
        expected <= (off_t)limit ? read_stream(file, (size_t)expected, limit, size) : NULL;
    int cause = errno;
    if (file != stdin)
        fclose(file);
    errno = cause;
    return bytes;
}

char *read_file_or_fail(const char *path, size_t limit, size_t *size)
{
    enum { KIB = 1024, MIB = KIB * KIB };
    char *bytes = read_file(path, limit, size);
    if (bytes == NULL && errno == EFBIG)
        fail(EXIT_BAD_DATA,
             TR("%s: too large; the limit is %zu %s", "%s : trop gros ; la limite est de %zu %s"),
             path, limit / (limit >= MIB ? MIB : KIB),
             limit >= MIB ? TR("MiB", "Mio") : TR("KiB", "Kio"));
    if (bytes == NULL)
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
    return bytes;
}

bool write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool sync_file(int file)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync() stops at the drive's cache. Some file systems offer nothing more. */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL)
        return false;
#endif
    return fsync(file) == 0;
}

/* A rename lasts through a power cut only once its folder is on disk. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY);
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
}

/* Renaming would also replace a device, or a file that its owner made read-only. */
static bool may_replace(const char *path, const struct stat *old)
{
    errno = S_ISDIR(old->st_mode) ? EISDIR : EINVAL;
    return S_ISREG(old->st_mode) && access(path, W_OK) == 0;
}

/* Only root may give a file away, so others keep the group at most. */
static bool copy_rights(int file, const struct stat *old)
{
    bool done = fchown(file, old->st_uid, old->st_gid) == 0 ||
                fchown(file, (uid_t)-1, old->st_gid) == 0 || errno != EDQUOT;
    return done && fchmod(file, old->st_mode & 07777) == 0;
}

bool rename_to_new(const char *temporary, const char *path)
{
    /* Unlike rename(), link() refuses a name that is taken. Some file systems lack it. */
    if (link(temporary, path) == 0) {
        unlink(temporary);
        return true;
    }
    if (errno == EEXIST || access(path, F_OK) == 0) {
        errno = EEXIST;
        return false;
    }
    return rename(temporary, path) == 0;
}

/* Writes a temporary file beside the path, and renames it once it is on disk. `old` may be NULL. */
static bool write_atomically(const char *path, const struct stat *old, const char *bytes,
                             size_t size, bool replaces)
{
    char temporary[PATH_MAX + 8];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    int file = mkstemp(temporary);
    if (file < 0)
        return false;
    bool done = (old == NULL || copy_rights(file, old)) && write_all(file, bytes, size) &&
                sync_file(file) &&
                (replaces ? rename(temporary, path) == 0 : rename_to_new(temporary, path));
    int cause = errno;
    close(file);
    if (done)
        sync_folder_of(temporary);
    else
        unlink(temporary);
    errno = cause;
    return done;
}

bool replace_file(const char *path, const char *bytes, size_t size)
{
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) != NULL ? resolved : path;
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && !may_replace(target, &old))
        return false;
    return write_atomically(target, exists ? &old : NULL, bytes, size, true);
}

bool create_file(const char *path, const char *bytes, size_t size)
{
    if (access(path, F_OK) == 0) { /* This saves writing a temporary file in vain. */
        errno = EEXIST;
        return false;
    }
    return write_atomically(path, NULL, bytes, size, false);
}

static void let_write_fail(int number)
{
    (void)number;
}

void survive_size_limit(void)
{
    /* Unlike SIG_IGN, a handler does not pass to the programs that this one runs. */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = let_write_fail}, NULL);
}

bool read_input_line(char *line, size_t room, size_t *size)
{
    int byte;
    for (*size = 0; (byte = getchar()) != '\n' && byte != EOF;)
        if (*size < room - 1)
            line[(*size)++] = (char)byte;
    line[*size] = '\0';
    if (ferror(stdin))
        fail(EXIT_BAD_DATA, "standard input: %s", strerror(errno));
    return byte != EOF || *size > 0;
}
