#include "files.h"

#include <criterion/criterion.h>

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Chained from a global, so that leak checkers count the blocks as in use. */
typedef union block {
    union block *previous;
    max_align_t alignment;
} block;

static block *volatile newest_block;
static char scratch_folder[] = "/tmp/libgames-test-XXXXXX";

void *scratch_memory(size_t size)
{
    block *added = calloc(1, sizeof *added + size);
    if (added == NULL)
        abort();
    added->previous = newest_block;
    newest_block = added;
    return added + 1;
}

char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = scratch_memory(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void)
{
    nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    static bool made;
    if (!made) {
        cr_assert_not_null(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
        made = true;
    }
    return formatted("%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *bytes, size_t size)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    cr_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

char *file_contents(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return NULL;
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *contents = scratch_memory(length + 1);
    cr_assert_eq(fread(contents, 1, length, file), length);
    fclose(file);
    if (size != NULL)
        *size = length;
    return contents;
}

size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}
