#include "folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

int user_data_path(const char *name, char *path, size_t size)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data != NULL && *data == '/')
        return snprintf(path, size, "%s/libgames/%s", data, name);
    if (home != NULL && *home != '\0')
        return snprintf(path, size, "%s/.local/share/libgames/%s", home, name);
    *path = '\0';
    return 0;
}

void make_folders_of(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
}
