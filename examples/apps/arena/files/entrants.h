/* The file of `--entrants`: a program's name and its command on each line. */
#ifndef ARENA_FILES_ENTRANTS_H
#define ARENA_FILES_ENTRANTS_H

#include "shared/programs/programs.h"

/* Declares the file's programs after those of `--program`, and returns the index of its first. It
 * exits with the line of a bad one. */
size_t declare_entrants(const char *path);

#endif
