/* Whole files, read within a limit and written all at once or not at all. */
#ifndef SHARED_SYSTEM_FILES_H
#define SHARED_SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* A file's bytes and a NUL, which the caller frees; "-" is standard input. NULL, with errno, if it
 * cannot be read; EFBIG if it has more than `limit` bytes. */
char *read_file(const char *path, size_t limit, size_t *size);

/* The same, but it exits with a message that names the file and the cause. */
char *read_file_or_fail(const char *path, size_t limit, size_t *size);

/* The next line of standard input without its newline, cut to fit, and a NUL. False at the end; it
 * exits if the input cannot be read. */
bool read_input_line(char *line, size_t room, size_t *size);

/* Creates or replaces a file, on disk before it returns. A crash or a full disk leaves the old one
 * whole. It writes through a symbolic link, and keeps the permissions, and the owner and group if
 * it may. A new file is for its owner alone, since a record holds secrets. False, with errno. */
bool replace_file(const char *path, const char *bytes, size_t size);

/* The same for a file that must be new: EEXIST if the name is taken. */
bool create_file(const char *path, const char *bytes, size_t size);

/* As rename(), but EEXIST if the new name is taken. */
bool rename_to_new(const char *temporary, const char *path);

/* From now on a write past the limit on file sizes fails, as on a full disk, and does not kill the
 * program in the middle of it. */
void survive_size_limit(void);

/* Writes all the bytes to an open file. False, with errno. Safe in a signal handler. */
bool write_all(int file, const char *bytes, size_t size);

/* Waits until what was written would outlast a power cut. False, with errno. */
bool sync_file(int file);

#endif
