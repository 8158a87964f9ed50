/* Files and strings for tests. What these calls return lasts until the test ends. */
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* A zeroed block that the test need not free. */
void *scratch_memory(size_t size);

__attribute__((format(printf, 1, 2), nonnull(1))) char *formatted(const char *format, ...);

/* A path in a folder that belongs to this test alone, and is removed after it. */
const char *scratch_path(const char *name);

/* Writes a scratch file, and returns its path. */
const char *scratch_file(const char *name, const char *bytes, size_t size);

/* A file's bytes and a NUL, or NULL if it cannot be opened. `size` may be NULL. */
char *file_contents(const char *path, size_t *size);

#define STANDARD_DECK_FILE SOURCE_DIR "/tests/games/bang/golden/bang-deck.tsv"

/* How often `part` occurs in `text`. */
size_t occurrences(const char *text, const char *part);

#define assert_contains(text, part)                                                                \
    cr_assert(occurrences(text, part) > 0, "no '%s' in:\n%s", part, text)
#define assert_lacks(text, part) cr_assert(occurrences(text, part) == 0, "'%s' in:\n%s", part, text)

#endif
