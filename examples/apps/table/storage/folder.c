/* The data folder as a whole: finding it, locking it and listing it. */
#include "store.h"

#include "shared/system/folders.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FOLDER = PATH_MAX - 64 };

static char *folder_path(const char *given)
{
    char path[MAX_FOLDER];
    int length = given != NULL ? snprintf(path, sizeof path, "%s", given)
                               : user_data_path("tables", path, sizeof path);
    if (length == 0)
        fail(EXIT_BAD_USAGE, "name a folder for the tables with --data");
    if (length >= MAX_FOLDER)
        fail(EXIT_BAD_USAGE, "--data: %s", strerror(ENAMETOOLONG));
    return require(strdup(path));
}

static void make_folders(char *path)
{
    make_folders_of(path);
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
}

/* What replace_file() leaves if the server is killed in the middle of it. */
static bool is_draft(const char *name)
{
    if (!starts_with_secret(name, ID_LENGTH))
        return false;
    const char *suffix = after_prefix(name + ID_LENGTH, ".json.");
    suffix = suffix != NULL ? suffix : after_prefix(name + ID_LENGTH, ".record.");
    return suffix != NULL && strlen(suffix) == strlen("XXXXXX") && strchr(suffix, '.') == NULL;
}

static void remove_drafts(const store *disk)
{
    DIR *listing = opendir(disk->folder);
    if (listing == NULL)
        return;
    for (const struct dirent *file; (file = readdir(listing)) != NULL;)
        if (is_draft(file->d_name))
            unlinkat(disk->lock, file->d_name, 0);
    closedir(listing);
}

store store_open(const char *folder)
{
    store disk = {.folder = folder_path(folder)};
    make_folders(disk.folder);
    disk.lock = open(disk.folder, O_RDONLY | O_DIRECTORY);
    if (disk.lock < 0 || access(disk.folder, W_OK | X_OK) != 0 ||
        flock(disk.lock, LOCK_EX | LOCK_NB) != 0)
        fail(EXIT_BAD_DATA, "%s: %s", disk.folder,
             errno == EWOULDBLOCK ? "another server is using this folder" : strerror(errno));
    remove_drafts(&disk);
    return disk;
}

void store_close(store *disk)
{
    close(disk->lock);
    free(disk->folder);
}

size_t store_scan(const store *disk, bool (*keep)(void *context, const char *id), void *context)
{
    DIR *listing = opendir(disk->folder);
    if (listing == NULL)
        return 0;
    size_t kept = 0;
    for (const struct dirent *file; (file = readdir(listing)) != NULL;) {
        if (!starts_with_secret(file->d_name, ID_LENGTH) ||
            strcmp(file->d_name + ID_LENGTH, ".record") != 0)
            continue;
        char id[ID_LENGTH + 1] = "";
        memcpy(id, file->d_name, ID_LENGTH);
        kept += keep(context, id);
    }
    closedir(listing);
    return kept;
}
