/* Where the programs keep a user's data. */
#ifndef SHARED_SYSTEM_FOLDERS_H
#define SHARED_SYSTEM_FOLDERS_H

#include <stddef.h>

/* Writes the path of `name` in our part of the XDG data folder, as snprintf does.
 * It is "" if the user has no such folder. */
int user_data_path(const char *name, char *path, size_t size);

/* Makes the folders that lead to a path, for their owner alone. If one cannot be made, using the
 * path will say why. */
void make_folders_of(char *path);

#endif
